import { randomUUID } from 'node:crypto';
import { SECOND, waitAtMost } from '../../lib/time.ts';
import type { TaskKind, Tasks } from './tasks.ts';

const FOLLOWED_WAIT_MS = 800;
/** Work that nobody has asked about for this long is dropped. */
const PATIENCE_MS = 10 * SECOND;
/** A step that takes longer has stood still, which is no reason to keep an old answer. */
const LONGEST_STEP_MS = 500;

/** A read whose answer takes shape step by step. */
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

interface Shared<Answer> {
  query: LongQuery<Answer>;
  taskName: string;
  askedAt: number;
  /** How many requests wait for it right now. */
  waiting: number;
  ended?: Promise<void>;
  freshUntil?: number;
  /** The answer that this one will replace. */
  earlier?: Answer;
}

/** Time alone cannot tell, since the process may have stood still while a request waited. */
const isAbandoned = ({ waiting, askedAt }: Shared<unknown>) =>
  waiting === 0 && performance.now() - askedAt > PATIENCE_MS;

/** Runs one task for all who ask the same, and lets each come back for more. */
export class SharedQueries<Answer extends object> {
  readonly #tasks: Tasks;
  readonly #kind: TaskKind;
  readonly #freshMs: number | 'once';
  readonly #shared = new Map<string, Shared<Answer>>();

  /** A whole answer is given again for `freshMs`, or only once where it may change at any moment. */
  constructor(tasks: Tasks, kind: TaskKind, freshMs: number | 'once') {
    this.#tasks = tasks;
    this.#kind = kind;
    this.#freshMs = freshMs;
  }

  async ask(
    key: string,
    start: () => LongQuery<Answer>,
    { follow, waitMs = FOLLOWED_WAIT_MS, signal }: Asking,
  ): Promise<Answer & { progress?: number }> {
    for (const [known, each] of this.#shared) if (isAbandoned(each)) this.#shared.delete(known);
    let shared = this.#shared.get(key);
    if (!shared || (shared.freshUntil ?? Infinity) < performance.now()) {
      const earlier = shared?.query.answer();
      shared = { query: start(), taskName: randomUUID(), askedAt: performance.now(), waiting: 0, earlier };
      this.#shared.set(key, shared);
      shared.ended = this.#run(shared);
      shared.ended.catch(() => this.#shared.get(key) === shared && this.#shared.delete(key));
    }
    shared.waiting += 1;
    try {
      do {
        signal?.throwIfAborted();
        await waitAtMost(waitMs, Promise.resolve(shared.ended));
      } while (!follow && !shared.freshUntil);
    } finally {
      shared.waiting -= 1;
      shared.askedAt = performance.now();
    }

    const { query, freshUntil, earlier, taskName } = shared;
    if (!freshUntil)
      return earlier ?? { ...query.answer(), progress: this.#tasks.find(taskName)?.progress ?? 0 };
    if (this.#freshMs === 'once') this.#shared.delete(key);
    return query.answer();
  }

  #run(shared: Shared<Answer>): Promise<void> {
    let [workedMs, steppedAt] = [0, performance.now()];
    function noteStep(): void {
      workedMs += Math.min(performance.now() - steppedAt, LONGEST_STEP_MS);
      steppedAt = performance.now();
    }
    return this.#tasks.run(this.#kind, shared.taskName, async (task) => {
      for await (const progress of shared.query.steps) {
        noteStep();
        task.progress = Math.min(progress, 1);
        task.signal.throwIfAborted();
        if (isAbandoned(shared)) return;
      }
      noteStep();
      // An answer that took long is kept for longer, so that asking again and again cannot occupy Redis.
      const freshMs = this.#freshMs === 'once' ? Infinity : this.#freshMs;
      shared.freshUntil = performance.now() + Math.max(freshMs, 4 * workedMs);
    });
  }
}
