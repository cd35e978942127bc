import type { Sample } from '@queue-inspector/shared/adapters';
import { type BackendName, backends } from '@queue-inspector/shared/backends';
import { badVerdicts, type Verdict } from '@queue-inspector/shared/contracts';
import { countBacklog } from '../queues/figures.ts';
import { MINUTE, SECOND } from '../../lib/time.ts';
import { isThrottled, type Norms, type Observation } from './observation.ts';
import { awaitsRuns } from './failing.ts';
import { judge } from './judge.ts';
import { Trend } from './trend.ts';

/** Samples further apart than this tell nothing of what happened between them. */
const LONGEST_GAP_MS = MINUTE;
const CHANGE_MS = 3 * SECOND;
const RECOVERY_MS = 15 * SECOND;

function hasMoved(before: Sample | undefined, now: Sample): boolean {
  if (now.rates.completed || now.rates.failed) return true;
  if (!before || before.paused !== now.paused) return false;
  const isNewHead = before.oldestWaitingAt !== null && now.oldestWaitingAt !== before.oldestWaitingAt;
  const isShorter = (countBacklog(now) ?? 0) < (countBacklog(before) ?? 0);
  // With nobody to take them, jobs that left the backlog were removed.
  const isAttended = now.workers !== 0 || Boolean(now.counts.active);
  return now.counts.active !== before.counts.active || (isAttended && (isNewHead || isShorter));
}

/** How long a new kind must hold before it is shown. Trouble has to be over for a while. */
function holdFor(from: Verdict['kind'], to: Verdict['kind']): number {
  if (from === 'paused' || to === 'paused' || (from === 'unknown' && to !== 'growing')) return 0;
  // Being stuck takes a minute as it is, and failing takes more failures than chance would bring.
  if (to === 'stuck' || (to === 'failing' && from !== 'stuck') || (from === 'idle' && to === 'flowing'))
    return 0;
  if (from === 'stuck' || to === 'draining') return CHANGE_MS;
  return badVerdicts.includes(from) ? RECOVERY_MS : CHANGE_MS;
}

interface Movement {
  backlog: Trend;
  retrying: Trend;
  movedAt: number | null;
  stillSince: number | null;
}

const startMovement = (restMs: number): Movement => ({
  backlog: new Trend(restMs),
  retrying: new Trend(restMs),
  movedAt: null,
  stillSince: null,
});

/** Follows one queue from sample to sample, and gives a verdict that does not flap. */
export class VerdictTracker {
  /** A job has failed, and only samples that follow closely can tell whether the queue is failing. */
  needsCloserLook = false;
  readonly #backend: BackendName;
  readonly #norms: Norms;
  readonly #restMs: number;
  #movement: Movement;
  #last: { sample: Sample; at: number } | undefined;
  #verdict: Verdict = { kind: 'unknown', text: '' };
  #doubtedSince: number | undefined;

  /** `restMs` is how far apart samples are meant to be, where that is long. */
  constructor(backend: BackendName, norms: Norms = {}, restMs = 0) {
    this.#restMs = restMs;
    this.#movement = startMovement(restMs);
    this.#backend = backend;
    this.#norms = norms;
  }

  update(sample: Sample, now: number): Verdict {
    if (this.#last && now - this.#last.at > LONGEST_GAP_MS + this.#restMs) this.#last = undefined;
    if (!this.#last || this.#last.sample.paused !== sample.paused)
      this.#movement = startMovement(this.#restMs);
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
    const observed = sample.paused ? undefined : this.#observe(sample, now);
    this.needsCloserLook = !!observed && awaitsRuns(observed);
    return observed ? judge(observed) : { kind: 'paused', text: 'Paused' };
  }

  #observe(sample: Sample, now: number): Observation {
    const movement = this.#movement;
    const backlog = countBacklog(sample);
    movement.backlog.add(now, backlog);
    movement.retrying.add(now, sample.retrying);

    const hasWork = Boolean(backlog) || Boolean(sample.counts.active) || sample.oldestWaitingAt !== null;
    const ranAt = sample.runs?.isEstimate ? null : sample.runs?.lastRunAt;
    const movedAt = hasMoved(this.#last?.sample, sample)
      ? now
      : Math.max(ranAt ?? 0, movement.movedAt ?? 0) || null;
    const isStill = hasWork && movedAt === movement.movedAt && !isThrottled(sample);
    movement.stillSince = isStill ? (movement.stillSince ?? now) : null;
    movement.movedAt = movedAt;

    return {
      sample,
      norms: this.#norms,
      now,
      backlog,
      backlogRate: movement.backlog.rate,
      retryingRate: movement.retrying.rate,
      isCounting: backends[this.#backend].states.some(
        ({ name, failures }) => failures && sample.tally?.partial && sample.tally.states.includes(name),
      ),
      wasFailing: this.#verdict.kind === 'failing',
      movedAt,
      stillForMs: now - (movement.stillSince ?? now),
    };
  }
}
