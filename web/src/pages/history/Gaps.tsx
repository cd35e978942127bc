import type { History } from '@queue-inspector/shared/contracts';
import type { Span } from '../../api/history.ts';
import { placeOn } from './steps.ts';

export function Gaps({ history, span }: { history: History; span: Span }) {
  return history.gaps.map((gap) => (
    <div key={gap.from} className="gap" style={placeOn(span, gap)} title="Nothing was recorded" />
  ));
}
