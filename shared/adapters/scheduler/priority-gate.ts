import { priorities, type Priority } from './budgets.ts';

/**
 * The longest that a slice gives way, and for which one holds others back. So no work starves, and a slice that
 * hangs, or that waits for less urgent work of its own, blocks nothing.
 */
export const GIVE_WAY_MS = 25;

interface Level {
  /** The slices under way. */
  running: Set<{ startedAt: number }>;
  /** Calling one starts its slice. */
  waiting: Set<() => void>;
}

/** Starts a slice once no more urgent one is under way. */
export class PriorityGate {
  readonly #levels = new Map<Priority, Level>(
    priorities.map((priority) => [priority, { running: new Set(), waiting: new Set() }]),
  );

  run<Result>(priority: Priority, slice: () => Promise<Result>): Promise<Result> {
    const level = this.#levels.get(priority);
    if (!level) throw new Error(`No such priority: ${priority}`);
    if (!this.#isHeldBack(level)) return this.#start(level, slice);
    return new Promise((resolve) => {
      const start = () => {
        clearTimeout(timer);
        level.waiting.delete(start);
        resolve(this.#start(level, slice));
      };
      const timer = setTimeout(start, GIVE_WAY_MS);
      level.waiting.add(start);
    });
  }

  async #start<Result>({ running }: Level, slice: () => Promise<Result>): Promise<Result> {
    const entry = { startedAt: performance.now() };
    running.add(entry);
    try {
      return await slice();
    } finally {
      running.delete(entry);
      for (const level of this.#levels.values())
        if (level.waiting.size > 0 && !this.#isHeldBack(level)) for (const start of level.waiting) start();
    }
  }

  #isHeldBack(own: Level): boolean {
    const since = performance.now() - GIVE_WAY_MS;
    for (const level of this.#levels.values()) {
      if (level === own) break;
      for (const { startedAt } of level.running) if (startedAt > since) return true;
    }
    return false;
  }
}
