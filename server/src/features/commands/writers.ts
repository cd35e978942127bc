import { RedisLink, type Writer } from '@queue-inspector/shared/adapters';
import { writers } from '@queue-inspector/shared/adapters/writers';
import type { QueueLabel } from '@queue-inspector/shared/contracts';
import type { Settings } from '../../config/settings.ts';

/** Writes have connections of their own, opened on first use, so that a pause never queues behind reads. */
export class Writers {
  readonly #links: RedisLink[] = [];
  readonly #writers = new Map<string, Writer>();

  constructor({ connections, backends, adapters }: Settings) {
    for (const { name, endpoint } of connections) {
      const link = new RedisLink(endpoint);
      this.#links.push(link);
      for (const backend of backends)
        this.#writers.set(`${backend} ${name}`, writers[backend](link, adapters));
    }
  }

  of({ backend, connection }: QueueLabel): Writer {
    const writer = this.#writers.get(`${backend} ${connection}`);
    if (!writer) throw new Error(`No writer for ${backend} on ${connection}`);
    return writer;
  }

  close(): void {
    for (const link of this.#links) link.close();
  }
}
