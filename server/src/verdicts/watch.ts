import type { Sample } from '@queue-inspector/shared/adapters';
import { type BackendName, backends } from '@queue-inspector/shared/backends';
import { badVerdicts, type Verdict } from '@queue-inspector/shared/contracts';
import { backlogOf, retryingOf } from '../live/figures.ts';
import { MINUTE, SECOND } from '../time.ts';
import { type Facts, judge } from './judge.ts';
import { Trend } from './trend.ts';

/** Samples further apart than this tell nothing of what happened between them. */
const LONGEST_GAP_MS = MINUTE;
/** How much the past weighs in the failure share: after this long, about a third. */
const MEMORY_MS = MINUTE;
const CHANGE_MS = 3 * SECOND;
const RECOVERY_MS = 15 * SECOND;

function hasMoved(before: Sample | undefined, now: Sample): boolean {
  if (now.rates.completed || now.rates.failed) return true;
  if (!before || before.paused !== now.paused) return false;
  const isNewHead = before.oldestWaitingAt !== null && now.oldestWaitingAt !== before.oldestWaitingAt;
  const isShorter = (backlogOf(now) ?? 0) < (backlogOf(before) ?? 0);
  // With nobody to take them, jobs that left the backlog were removed.
  const isAttended = now.workers !== 0 || Boolean(now.counts.active);
  return now.counts.active !== before.counts.active || (isAttended && (isNewHead || isShorter));
}

/** How long a new kind must hold before it is told. Trouble has to be over for a while. */
function holdFor(from: Verdict['kind'], to: Verdict['kind']): number {
  if (from === 'paused' || to === 'paused' || (from === 'unknown' && to !== 'growing')) return 0;
  // Being stuck takes a minute as it is.
  if (to === 'stuck' || (from === 'idle' && to === 'flowing')) return 0;
  if (from === 'stuck' || to === 'draining') return CHANGE_MS;
  return badVerdicts.includes(from) ? RECOVERY_MS : CHANGE_MS;
}

class Memory {
  readonly backlog = new Trend();
  readonly retrying = new Trend();
  readonly runs = { completed: 0, failed: 0 };
  movedAt: number | null = null;
  stillSince: number | null = null;
}

/** Follows one queue from sample to sample, and gives a verdict that does not flap. */
export class Watch {
  readonly #backend: BackendName;
  #memory = new Memory();
  #last: { sample: Sample; at: number } | undefined;
  #verdict: Verdict = { kind: 'unknown', text: '' };
  #doubtedSince: number | undefined;

  constructor(backend: BackendName) {
    this.#backend = backend;
  }

  see(sample: Sample, now: number): Verdict {
    if (this.#last && now - this.#last.at > LONGEST_GAP_MS) this.#last = undefined;
    if (!this.#last || this.#last.sample.paused !== sample.paused) this.#memory = new Memory();
    const seen = this.#judge(sample, now);
    const hold = this.#last ? holdFor(this.#verdict.kind, seen.kind) : 0;
    this.#last = { sample, at: now };

    if (seen.kind === this.#verdict.kind || now - (this.#doubtedSince ??= now) >= hold) {
      this.#verdict = seen;
      this.#doubtedSince = undefined;
    }
    return this.#verdict;
  }

  #judge(sample: Sample, now: number): Verdict {
    if (sample.paused) return { kind: 'paused', text: 'Paused' };
    const backlog = backlogOf(sample);
    if (backlog === null || sample.counts.active === null || sample.counts.failed === null)
      return { kind: 'unknown', text: 'Some counts cannot be read' };
    return judge(this.#factsOf(sample, backlog, now));
  }

  #factsOf(sample: Sample, backlog: number, now: number): Facts {
    const memory = this.#memory;
    const retrying = retryingOf(sample, this.#backend);
    memory.backlog.add(now, backlog);
    memory.retrying.add(now, retrying);

    const hasWork = backlog > 0 || Boolean(sample.counts.active) || sample.oldestWaitingAt !== null;
    if (hasMoved(this.#last?.sample, sample)) memory.movedAt = now;
    memory.stillSince = hasWork && memory.movedAt !== now ? (memory.stillSince ?? now) : null;

    return {
      sample,
      now,
      backlog,
      backlogRate: memory.backlog.rate,
      retrying,
      retryingRate: memory.retrying.rate,
      isCounting: backends[this.#backend].states.some(
        ({ name, failures }) => failures && sample.tally?.partial && sample.tally.states.includes(name),
      ),
      failureShare: this.#failureShare(sample, now),
      wasFailing: this.#verdict.kind === 'failing',
      movedAt: memory.movedAt,
      stillForMs: now - (memory.stillSince ?? now),
    };
  }

  #failureShare({ rates }: Sample, now: number): number | null {
    const { runs } = this.#memory;
    const weight = 1 - Math.exp(-(now - (this.#last?.at ?? 0)) / MEMORY_MS);
    runs.completed += ((rates.completed ?? 0) - runs.completed) * weight;
    runs.failed += ((rates.failed ?? 0) - runs.failed) * weight;
    const all = runs.completed + runs.failed;
    return rates.completed === null || rates.failed === null || all === 0 ? null : runs.failed / all;
  }
}
