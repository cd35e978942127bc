import { badVerdicts, type Verdict, type Span } from '@queue-inspector/shared/contracts';
import type { QueueData } from './evidence.ts';

export type Spell = Span & Pick<Verdict, 'kind'>;

export const isBad = ({ kind }: Pick<Verdict, 'kind'>) => badVerdicts.includes(kind);

/** When each verdict held, as far as the queue was sampled: a verdict says nothing about a gap. */
export function listSpells({ verdicts, gaps }: QueueData, range: Span): Spell[] {
  const sampled = [{ to: range.from }, ...gaps].map(({ to }, index) => ({
    from: to,
    to: gaps[index]?.from ?? range.to,
  }));
  return verdicts
    .flatMap(({ kind, at }, index) =>
      sampled.map(({ from, to }) => ({
        kind,
        from: Math.max(at, from),
        to: Math.min(verdicts[index + 1]?.at ?? Infinity, to),
      })),
    )
    .filter(({ from, to }) => from < to);
}
