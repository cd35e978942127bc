import { setTimeout as sleep } from 'node:timers/promises';
import { type RedisLoad, SLICE_MS, type Traffic } from './traffic.ts';

/** Lets a small job through at once, and lasts until Redis has been found to be quiet. */
const BURST_MS = 100;
/** The rest is left for the plain commands that count queues, whose time cannot be told from the console's own. */
const MEASURED_PART = 0.8;
/** A command also takes long when the console itself stalls. */
const LONGEST_CHARGE_MS = 50;
/** So that work goes on beside a sweep at full speed, whose commands are charged too. */
const LONGEST_REST_MS = 250;

/** Holds all our work together to a share of a busy Redis's time. */
export class Share {
  readonly #perMs: number;
  readonly #load: RedisLoad;
  readonly #traffic: Traffic;
  #creditMs = BURST_MS;
  #creditedAt = performance.now();
  #chargedUntil = 0;
  #admittedAt = -Infinity;
  #waiting = 0;
  #last: Promise<void> = Promise.resolve();

  constructor(share: number, load: RedisLoad, traffic: Traffic) {
    this.#perMs = share < 1 ? share * MEASURED_PART : Infinity;
    this.#load = load;
    this.#traffic = traffic;
  }

  /** For a command that has just been answered. Time that several have waited through together counts once. */
  charge(sentAt: number): void {
    const now = performance.now();
    const spentMs = now - Math.max(sentAt + this.#load.roundTripMs, this.#chargedUntil);
    this.#chargedUntil = now;
    const credit = this.#readCredit() - Math.min(Math.max(spentMs, 0), LONGEST_CHARGE_MS);
    this.#creditMs = Math.max(credit, -BURST_MS);
  }

  /** Resolves when a script may go. Those that wait go one by one, since Redis runs what arrives together without a break. */
  admit(): Promise<void> | undefined {
    this.#traffic.noteSlice();
    if (this.#waiting === 0 && this.#findWaitMs() <= 0) return void (this.#admittedAt = performance.now());
    this.#waiting += 1;
    return (this.#last = this.#last.then(async () => {
      await sleep(Math.min(Math.max(this.#findWaitMs(), 1), LONGEST_REST_MS));
      this.#admittedAt = performance.now();
      this.#waiting -= 1;
    }));
  }

  #findWaitMs(): number {
    const debtMs = -this.#readCredit() / this.#perMs;
    if (!this.#load.isFar) return debtMs;
    // From afar, a script is charged only after several more have been sent.
    const gapMs = this.#traffic.isQuiet ? 1 : Math.max(SLICE_MS / this.#perMs, 1);
    return Math.max(debtMs, this.#admittedAt + gapMs - performance.now());
  }

  #readCredit(): number {
    const now = performance.now();
    const isFree = this.#traffic.isQuiet || this.#perMs === Infinity;
    this.#creditMs = isFree
      ? BURST_MS
      : Math.min(this.#creditMs + (now - this.#creditedAt) * this.#perMs, BURST_MS);
    this.#creditedAt = now;
    return this.#creditMs;
  }
}
