import { limits } from '@queue-inspector/shared/contracts';
import { assertCapacity } from '../../lib/capacity.ts';
import { SECOND, waitAtMost } from '../../lib/time.ts';

const FOLLOWED_WAIT_MS = 800;
/** Work that nobody has asked about for this long is dropped. */
const PATIENCE_MS = 10 * SECOND;

/** Work whose answer takes shape step by step. */
export interface LongQuery<Answer> {
  /** Each step says how much of the work is behind it, from 0 to 1. */
  steps: AsyncIterable<number>;
  answer(): Answer;
}

export interface Asking {
  /** Takes a partial answer rather than waiting for the whole. */
  follow?: boolean;
  /** How long a follower waits for the whole. */
  waitMs?: number;
  signal?: AbortSignal;
}

interface Running<Answer> {
  inquiry: LongQuery<Answer>;
  progress: number;
  askedAt: number;
  /** How many requests wait for it right now. */
  waiting: number;
  ended?: Promise<void>;
  freshUntil?: number;
  /** The answer that this one will replace. */
  earlier?: Answer;
}

/** Shares long reads among all who ask the same, and lets each come back for more. */
export class SharedQueries<Answer extends object> {
  readonly #freshMs: number;
  readonly #running = new Map<string, Running<Answer>>();

  constructor(freshMs: number) {
    this.#freshMs = freshMs;
  }

  async ask(
    key: string,
    start: () => LongQuery<Answer>,
    { follow, waitMs = FOLLOWED_WAIT_MS, signal }: Asking,
  ): Promise<Answer & { progress?: number }> {
    for (const [known, each] of this.#running) if (isAbandoned(each)) this.#running.delete(known);
    let running = this.#running.get(key);
    if (!running || (running.freshUntil ?? Infinity) < performance.now()) {
      const unfinished = [...this.#running.values()].filter(({ freshUntil }) => !freshUntil);
      assertCapacity(unfinished.length, limits.runningQueries, 'such reads');
      running = {
        inquiry: start(),
        progress: 0,
        askedAt: performance.now(),
        waiting: 0,
        earlier: running?.inquiry.answer(),
      };
      running.ended = this.#carryOut(key, running);
      this.#running.set(key, running);
    }
    running.waiting += 1;
    try {
      do {
        signal?.throwIfAborted();
        await waitAtMost(waitMs, Promise.resolve(running.ended));
      } while (!follow && !running.freshUntil);
    } finally {
      running.waiting -= 1;
      running.askedAt = performance.now();
    }

    if (running.freshUntil) return running.inquiry.answer();
    return running.earlier ?? { ...running.inquiry.answer(), progress: running.progress };
  }

  forget(key: string): void {
    this.#running.delete(key);
  }

  #carryOut(key: string, running: Running<Answer>): Promise<void> {
    const startedAt = performance.now();
    const ended = (async () => {
      for await (const progress of running.inquiry.steps) {
        running.progress = Math.min(progress, 1);
        if (isAbandoned(running)) return;
      }
      // An answer that took long is kept for longer, so that asking again and again cannot occupy Redis.
      running.freshUntil = performance.now() + Math.max(this.#freshMs, 4 * (performance.now() - startedAt));
    })();
    ended.catch(() => this.#running.get(key) === running && this.#running.delete(key));
    return ended;
  }
}

/** Time alone cannot tell, since the process may have stood still while a request waited. */
const isAbandoned = ({ waiting, askedAt }: Running<unknown>) =>
  waiting === 0 && performance.now() - askedAt > PATIENCE_MS;
