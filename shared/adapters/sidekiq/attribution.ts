import type { RunCounts } from '../ports/index.ts';

/** After this long, what was seen of a queue weighs about a third. */
const MEMORY_MS = 180_000;
const MOST_CLASSES = 5000;
/** A queue's likely part of the runs: with no sign of life, with some, and for each job usually seen running. */
const WEIGHTS = { silent: 0.05, alive: 1, running: 10 };

export type Weights = Map<string, number>;

const sumWeights = (weights: Weights) => [...weights.values()].reduce((sum, weight) => sum + weight, 0);

/** Divides a total in proportion to the weights. */
export function divide(total: number, weights: Weights): Weights {
  const sum = sumWeights(weights);
  return new Map([...weights].map(([queue, weight]) => [queue, sum > 0 ? (total * weight) / sum : 0]));
}

/** Sidekiq counts runs for all queues together. This learns from the jobs it is shown whose they are likely to be. */
export class Attribution {
  readonly #queuesByClass = new Map<string, Set<string>>();
  readonly #seenAt = new Map<string, number>();
  readonly #running = new Map<string, number>();
  #looks = 0;
  #lookedAt = 0;

  noteJob({ queue, class: name }: { queue: string; class?: string }, now: number): void {
    this.#seenAt.set(queue, now);
    if (name === undefined) return;
    if (this.#queuesByClass.size >= MOST_CLASSES) this.#queuesByClass.clear();
    this.#queuesByClass.set(name, (this.#queuesByClass.get(name) ?? new Set<string>()).add(queue));
  }

  /** All the jobs that are running now. */
  noteRunning(jobs: { queue: string; class?: string }[], now: number): void {
    const kept = Math.exp((this.#lookedAt - now) / MEMORY_MS);
    this.#lookedAt = now;
    this.#looks = this.#looks * kept + 1;
    for (const [queue, count] of this.#running) this.#running.set(queue, count * kept);
    for (const job of jobs) {
      this.#running.set(job.queue, (this.#running.get(job.queue) ?? 0) + 1);
      this.noteJob(job, now);
    }
  }

  /** How runs of one kind are likely to divide among these queues. */
  weigh(queues: string[], kind: keyof RunCounts, classes: Map<string, RunCounts>): Weights {
    const byActivity = (some: string[]) => new Map(some.map((queue) => [queue, this.#weighActivity(queue)]));
    const weights: Weights = new Map();
    for (const [name, runs] of classes) {
      const known = this.#queuesByClass.get(name);
      const owners = known ? queues.filter((queue) => known.has(queue)) : queues;
      for (const [queue, part] of divide(Math.max(runs[kind], 0), byActivity(owners)))
        weights.set(queue, (weights.get(queue) ?? 0) + part);
    }
    return sumWeights(weights) > 0 ? weights : byActivity(queues);
  }

  #weighActivity(queue: string): number {
    const isAlive = this.#lookedAt - (this.#seenAt.get(queue) ?? -Infinity) < MEMORY_MS;
    const running = (this.#running.get(queue) ?? 0) / Math.max(this.#looks, 1);
    return isAlive ? WEIGHTS.alive + WEIGHTS.running * running : WEIGHTS.silent;
  }
}
