import type { Reader } from '@queue-inspector/shared/adapters';
import type { Matches } from '@queue-inspector/shared/contracts';
import { failureOf } from '../failures.ts';
import type { Log } from '../log.ts';
import { SECOND, waitAtMost } from '../time.ts';
import type { Catalog } from './catalog.ts';
import type { KnownQueue } from './source.ts';

const ANSWER_WAIT_MS = 1500;
/** A search that nobody has asked about for this long is dropped. */
const PATIENCE_MS = 10 * SECOND;

interface Search {
  matches: Matches['matches'];
  progress: Map<Reader, number>;
  missedSome: boolean;
  askedAt: number;
  ended?: Promise<void>;
  hasEnded: boolean;
}

/** Finds a job by its id alone. A search that outlasts one request goes on, and the next request joins it. */
export class Finder {
  readonly #catalog: Catalog;
  readonly #log: Log;
  readonly #searches = new Map<string, Search>();

  constructor(catalog: Catalog, log: Log) {
    this.#catalog = catalog;
    this.#log = log;
  }

  async find(id: string): Promise<Matches> {
    for (const [known, search] of this.#searches) if (isAbandoned(search)) this.#searches.delete(known);
    if (!this.#searches.has(id)) await this.#catalog.discover();
    const search = this.#searches.get(id) ?? this.#start(id);
    search.askedAt = performance.now();
    await waitAtMost(ANSWER_WAIT_MS, Promise.resolve(search.ended));

    const matches = search.matches.toSorted((a, b) => a.queue.name.localeCompare(b.queue.name));
    if (!search.hasEnded)
      return { matches, complete: false, progress: Math.min(1, ...search.progress.values()) };
    this.#searches.delete(id);
    return { matches, complete: !search.missedSome };
  }

  #start(id: string): Search {
    const { queues, isComplete } = this.#catalog;
    const readers = new Set(queues.map(({ reader }) => reader));
    const search: Search = {
      matches: [],
      progress: new Map(),
      missedSome: !isComplete,
      askedAt: performance.now(),
      hasEnded: false,
    };
    const walks = [...readers].map((reader) =>
      this.#walk(
        search,
        reader,
        queues.filter((queue) => queue.reader === reader),
        id,
      ),
    );
    search.ended = Promise.all(walks).then(() => void (search.hasEnded = true));
    this.#searches.set(id, search);
    return search;
  }

  async #walk(search: Search, reader: Reader, queues: KnownQueue[], id: string): Promise<void> {
    const labels = new Map(queues.map(({ address, label }) => [address.identity, label]));
    search.progress.set(reader, 0);
    try {
      for await (const { matches, progress } of reader.find(
        queues.map(({ address }) => address),
        id,
      )) {
        for (const { queue, job } of matches) {
          const label = labels.get(queue.identity);
          if (label) search.matches.push({ queue: label, job });
          else search.missedSome = true;
        }
        search.progress.set(reader, progress);
        if (isAbandoned(search)) return;
      }
    } catch (error) {
      failureOf(error, this.#log);
      search.missedSome = true;
    }
    search.progress.delete(reader);
  }
}

function isAbandoned({ askedAt }: Search): boolean {
  return performance.now() - askedAt > PATIENCE_MS;
}
