import type { History } from '@queue-inspector/shared/contracts';
import type { Span } from '../../api/history.ts';
import { gapsOf, placeOn } from './steps.ts';

export function Gaps({ history, span }: { history: History; span: Span }) {
  return gapsOf(history).map((gap) => (
    <div key={gap.from} className="gap" style={placeOn(span, gap)} title="Nothing was recorded" />
  ));
}
