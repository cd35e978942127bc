import { badVerdicts, type Verdict } from '@queue-inspector/shared/contracts';
import type { QueueEvidence, Range } from './evidence.ts';

export type Spell = Range & Pick<Verdict, 'kind'>;

export const isBad = ({ kind }: Pick<Verdict, 'kind'>) => badVerdicts.includes(kind);

/** When each verdict held, as far as the queue was sampled: a verdict says nothing about a gap. */
export function spellsOf({ verdicts, series, from: start, stepMs }: QueueEvidence, range: Range): Spell[] {
  const sampled: Range[] = [];
  for (const [step, backlog] of series.backlog.entries()) {
    if (backlog === null) continue;
    const from = start + step * stepMs;
    const last = sampled.at(-1);
    if (last?.to === from) last.to += stepMs;
    else sampled.push({ from, to: from + stepMs });
  }
  return verdicts
    .flatMap(({ kind, at }, index) =>
      sampled.map(({ from, to }) => ({
        kind,
        from: Math.max(at, from, range.from),
        to: Math.min(verdicts[index + 1]?.at ?? Infinity, to, range.to),
      })),
    )
    .filter(({ from, to }) => from < to);
}
