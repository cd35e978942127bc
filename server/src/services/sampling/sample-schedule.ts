import { isDeepStrictEqual } from 'node:util';
import type { Sample } from '@queue-inspector/shared/adapters';
import { HOUR, MINUTE, SECOND } from '../../lib/time.ts';
import { countBacklog } from '../queues/figures.ts';
import type { KnownQueue } from '../queues/connection.ts';

/** How long the ages, rates and settings of a whole sample stand: while jobs may be moving, and otherwise. */
const MOVING_MS = 10 * SECOND;
const STANDING_MS = MINUTE;

/** Beyond this many, the queues in which nothing happens take turns, so that their cost stays the same. */
const RECOUNTS_PER_SECOND = 1000;
const LONGEST_SLEEP_MS = 5 * SECOND;
/** A queue that is recounted seldom stands for this many recounts. */
const RECOUNTS_PER_SAMPLE = 120;
/** Where Redis bills by command. A whole sample takes about a hundred. */
const RESTING_STANDS_MS = 6 * HOUR;

/** A queue's last whole sample. */
interface LastSample {
  sample: Sample;
  at: number;
  /** When it was last sampled or recounted. */
  seenAt: number;
  /** The share of those times that it stands for. The first is cut short, or all would be due together. */
  patience: number;
  recounted?: Sample;
  /** The last recount found no count changed, and no job running. */
  isAsleep?: boolean;
  /** Its backend can also tell that nothing has happened in it. */
  isUntouched?: boolean;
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

const isStill = (before: Sample, { counts, rates, states, workers, paused }: Sample) =>
  !(counts.active || rates.completed || rates.failed) &&
  workers === before.workers &&
  paused === before.paused &&
  isDeepStrictEqual(states, before.states);

const stands = ({ at, patience }: LastSample, ms: number) => performance.now() - at < ms * patience;

/** Among very many queues, has each sampled whole in its turn, and keeps its counts fresh in between. */
export class SampleSchedule {
  readonly #lastSamples = new WeakMap<KnownQueue, LastSample>();
  readonly #forgottenAt = new WeakMap<KnownQueue, number>();
  #sleepMs = 0;
  #untouchedStandsMs = STANDING_MS;

  /** Comes before each sample. `restMs` is the time until the next, where that is long. */
  plan(queues: number, restMs: number): void {
    const turnMs = Math.min(Math.floor(queues / RECOUNTS_PER_SECOND) * SECOND, LONGEST_SLEEP_MS);
    this.#sleepMs = turnMs > SECOND ? turnMs : 0;
    this.#untouchedStandsMs = Math.max(
      STANDING_MS,
      RECOUNTS_PER_SAMPLE * this.#sleepMs,
      restMs && RESTING_STANDS_MS,
    );
  }

  /** For how long this queue may go unread. */
  findSleepMs(queue: KnownQueue): number {
    return this.#lastSamples.get(queue)?.isAsleep ? this.#sleepMs : 0;
  }

  /** Whether its turn has come since it was last seen. Its id spreads the turns evenly. */
  isDue(queue: KnownQueue): boolean {
    const last = this.#lastSamples.get(queue);
    if (!last?.isAsleep || this.#sleepMs === 0) return true;
    const offset = Number.parseInt(queue.label.id.slice(0, 6), 16);
    const toTurn = (at: number) => Math.floor((at + offset) / this.#sleepMs);
    return toTurn(performance.now()) !== toTurn(last.seenAt);
  }

  /** The queue as it is now, unless it is due for a whole sample. */
  async recount(queue: KnownQueue, since?: number): Promise<Sample | undefined> {
    const last = this.#lastSamples.get(queue);
    if (!last || !stands(last, last.isUntouched === false ? STANDING_MS : this.#untouchedStandsMs))
      return undefined;
    // With nobody watching, samples are so far apart that the next would come too late.
    const isRarelySeen = performance.now() - last.seenAt > MOVING_MS / 2;
    last.seenAt = performance.now();
    const sample = await queue.reader.recount?.(queue.address, since);
    const before = last.recounted ?? last.sample;
    last.isUntouched = sample === before && !last.hasMoved;
    last.isAsleep = last.isUntouched || (!!sample && isStill(before, sample));
    last.recounted = sample;
    if (!sample || last.isUntouched) return sample;

    last.hasMoved ||= !hasOnlyGrown(last.sample, sample);
    last.hasEmptied ||= countBacklog(sample) === 0 && countBacklog(last.sample) !== 0;
    if (last.hasMoved && (isRarelySeen || !stands(last, MOVING_MS))) return undefined;
    return last.hasEmptied ? { ...sample, oldestWaitingAt: null } : sample;
  }

  /** `since` is when the sample of all the queues began. Some of this one's figures may be as old. */
  async sample(queue: KnownQueue, since = performance.now()): Promise<Sample | null> {
    const at = performance.now();
    const sample = await queue.reader.sample(queue.address, since);
    const patience = this.#lastSamples.has(queue) ? 1 : Math.random();
    if (sample && since > (this.#forgottenAt.get(queue) ?? 0))
      this.#lastSamples.set(queue, { sample, at, seenAt: at, patience });
    return sample;
  }

  /** Makes a queue due at once, even if it is being sampled. */
  forget(queue: KnownQueue): void {
    this.#lastSamples.delete(queue);
    this.#forgottenAt.set(queue, performance.now());
  }
}
