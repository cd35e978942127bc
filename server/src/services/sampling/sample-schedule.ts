import type { Sample } from '@queue-inspector/shared/adapters';
import { MINUTE, SECOND } from '../../lib/time.ts';
import { countBacklog } from '../queues/figures.ts';
import type { KnownQueue } from '../queues/connection.ts';

/** How long the ages, rates and settings of a whole sample stand: while jobs may be moving, and otherwise. */
const MOVING_MS = 10 * SECOND;
const STANDING_MS = MINUTE;

/** A queue's last whole sample. */
interface Turn {
  sample: Sample;
  at: number;
  /** When it was last sampled or recounted. */
  seenAt: number;
  /** The share of those times that it stands for. A first turn is cut short, or all would be due together. */
  patience: number;
  /** What recounts have seen since. */
  hasMoved?: boolean;
  hasEmptied?: boolean;
}

/** Rates fall and locks expire with no write to Redis. */
const isAtRest = ({ rates, counts }: Sample) => !rates.completed && !rates.failed && counts.active === 0;

/** Jobs that join the back of a line which nobody serves change no age and no rate. */
function hasOnlyGrown(before: Sample, now: Sample): boolean {
  const [was, is] = [countBacklog(before) ?? 0, countBacklog(now) ?? 0];
  const hasSameOutcomes =
    now.counts.failed === before.counts.failed && now.counts.completed === before.counts.completed;
  const isUnattended = now.workers === 0 && before.workers === 0 && isAtRest(before) && isAtRest(now);
  return isUnattended && hasSameOutcomes && (is === was || (is > was && was > 0));
}

const stands = ({ at, patience }: Turn, ms: number) => performance.now() - at < ms * patience;

/** Among very many queues, has each sampled whole in its turn, and keeps its counts fresh in between. */
export class SampleSchedule {
  readonly #turns = new WeakMap<KnownQueue, Turn>();
  readonly #forgottenAt = new WeakMap<KnownQueue, number>();

  /** The queue as it is now, unless it is due for a whole sample. */
  async recount(queue: KnownQueue): Promise<Sample | undefined> {
    const turn = this.#turns.get(queue);
    if (!turn || !stands(turn, STANDING_MS)) return undefined;
    // With nobody watching, samples are so far apart that the next would come too late.
    const isRarelySeen = performance.now() - turn.seenAt > MOVING_MS / 2;
    turn.seenAt = performance.now();
    const sample = await queue.reader.recount?.(queue.address);
    if (!sample || sample === turn.sample) return sample;

    turn.hasMoved ||= !hasOnlyGrown(turn.sample, sample);
    turn.hasEmptied ||= countBacklog(sample) === 0 && countBacklog(turn.sample) !== 0;
    if (turn.hasMoved && (isRarelySeen || !stands(turn, MOVING_MS))) return undefined;
    return turn.hasEmptied ? { ...sample, oldestWaitingAt: null } : sample;
  }

  async sample(queue: KnownQueue): Promise<Sample | null> {
    const at = performance.now();
    const sample = await queue.reader.sample(queue.address);
    const patience = this.#turns.has(queue) ? 1 : Math.random();
    if (sample && at > (this.#forgottenAt.get(queue) ?? 0))
      this.#turns.set(queue, { sample, at, seenAt: at, patience });
    return sample;
  }

  /** Makes a queue due at once, even if it is being sampled. */
  forget(queue: KnownQueue): void {
    this.#turns.delete(queue);
    this.#forgottenAt.set(queue, performance.now());
  }
}
