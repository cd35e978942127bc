import type { Sample } from '@queue-inspector/shared/adapters';
import { SECOND } from '../time.ts';
import type { KnownQueue } from './source.ts';

/** Up to this many queues, sampling them all is cheap enough. */
const ALWAYS_SAMPLED = 100;
/** The longest that a change which leaves a queue's pulse alone can go unseen. */
const TRUSTED_MS = 60 * SECOND;

/** Rates fall and locks expire with no write to Redis. */
const isAtRest = ({ rates, counts }: Sample) => !rates.completed && !rates.failed && counts.active === 0;

/** Tells which of very many queues have not changed, at a fraction of the cost of sampling them. */
export class QuietQueues {
  #latest = new WeakMap<KnownQueue, string>();
  #sampled = new WeakMap<KnownQueue, { pulse: string | undefined; until: number }>();

  /** Comes before the samples, so that a change between the two shows in the next pulse. */
  async takePulses(queues: KnownQueue[]): Promise<void> {
    for (const queue of queues) this.#latest.delete(queue);
    for (const reader of new Set(queues.map((queue) => queue.reader))) {
      const own = queues.filter((queue) => queue.reader === reader);
      if (own.length <= ALWAYS_SAMPLED) continue;
      // Without pulses every queue is sampled, and that reports what is wrong.
      const pulses = (await reader.pulses?.(own.map(({ address }) => address)).catch(() => [])) ?? [];
      for (const [index, queue] of own.entries()) if (pulses[index]) this.#latest.set(queue, pulses[index]);
    }
  }

  isUnchanged(queue: KnownQueue): boolean {
    const { pulse, until = 0 } = this.#sampled.get(queue) ?? {};
    return pulse !== undefined && pulse === this.#latest.get(queue) && performance.now() < until;
  }

  noteSampled(queue: KnownQueue, sample: Sample | null): void {
    // Spread out, or all would be due in the same second.
    const until = performance.now() + TRUSTED_MS * (0.5 + Math.random() / 2);
    this.#sampled.set(queue, {
      pulse: sample && isAtRest(sample) ? this.#latest.get(queue) : undefined,
      until,
    });
  }

  forget(): void {
    this.#latest = new WeakMap();
    this.#sampled = new WeakMap();
  }
}
