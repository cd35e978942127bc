import type { Memory as Answer, QueueMemory, Snapshot } from '@queue-inspector/shared/contracts';
import type { Log } from '../../lib/log.ts';
import { MINUTE, SECOND, waitAtMost } from '../../lib/time.ts';
import type { Recorder } from '../history/recorder.ts';
import type { Audit } from '../ledger/audit.ts';
import { canAccess, everyQueue, type Scope } from '../permissions/scope.ts';
import type { KnownConnection, KnownQueue } from '../queues/connection.ts';
import type { QueueRegistry } from '../queues/registry.ts';
import type { Sampler } from '../sampling/sampler.ts';
import { type Asking, type LongQuery, SharedQueries } from '../tasks/shared-queries.ts';
import type { Tasks } from '../tasks/tasks.ts';
import { type Measurements, measureQueue, measureQueues } from './measuring.ts';

const FRESH_MS = 5 * SECOND;
/** How often a Redis is measured unasked: while it is nearly full, and while Prometheus scrapes. */
const REST_MS = { nearlyFull: 2 * MINUTE, scraped: 10 * MINUTE };
const SCRAPE_WAIT_MS = SECOND;
const QUEUES_RECORDED = 20;

interface Parts {
  registry: QueueRegistry;
  sampler: Sampler;
  audit: Audit;
  recorder: Recorder;
  tasks: Tasks;
  log: Log;
}

/** Says which queues, and which of their parts, hold Redis's memory. All who ask share one measurement. */
export class Memory {
  readonly #parts: Parts;
  readonly #ofQueue: SharedQueries<{ memory?: QueueMemory }>;
  readonly #ofConnection: SharedQueries<Measurements>;
  readonly #latest = new Map<KnownConnection, { queues: QueueMemory[]; at: number }>();
  readonly #askedAt = new Map<KnownConnection, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#ofQueue = new SharedQueries(parts.tasks, 'memory', FRESH_MS);
    this.#ofConnection = new SharedQueries(parts.tasks, 'memory', FRESH_MS);
  }

  async readQueue(scope: Scope, idOrName: string, signal?: AbortSignal): Promise<QueueMemory> {
    const queue = await this.#parts.registry.get(idOrName, scope);
    const start = () => {
      const answer: { memory?: QueueMemory } = {};
      async function* steps(): AsyncIterable<number> {
        answer.memory = await measureQueue(queue);
        yield 1;
      }
      return { steps: steps(), answer: () => answer };
    };
    const { memory } = await this.#ofQueue.ask(await this.#toKey(queue.label.id), start, { signal });
    if (!memory) throw new Error('A measurement ended without its result');
    return memory;
  }

  async readAll(scope: Scope, asking: Asking): Promise<Answer> {
    const { registry, sampler } = this.#parts;
    await Promise.all([registry.isComplete || registry.discover(), sampler.current(scope)]);
    const all = await Promise.all(registry.connections.map((connection) => this.#ask(connection, asking)));
    const isShown = ({ queue }: { queue: QueueMemory['queue'] }) => canAccess(scope, queue);
    const failures = all.flatMap((each) => each.failures.filter(isShown));
    const unfinished = all.flatMap(({ progress }) => progress ?? []);
    return {
      queues: all.flatMap(({ queues }) => queues.filter(isShown)).sort((a, b) => b.bytes - a.bytes),
      gaps: [
        ...(registry.gap ? [registry.gap] : []),
        ...new Set(failures.map(({ message }) => `Some queues could not be measured. ${message}`)),
      ],
      progress: unfinished.length > 0 ? Math.min(...unfinished) : undefined,
    };
  }

  /** The latest measurements, which this also keeps coming. One that could not be renewed is left out. */
  async readLatest(scope: Scope): Promise<QueueMemory[]> {
    const { connections } = this.#parts.registry;
    await waitAtMost(
      SCRAPE_WAIT_MS,
      Promise.all(connections.map((each) => this.#renew(each, REST_MS.scraped))),
    );
    return [...this.#latest.values()]
      .filter(({ at }) => performance.now() - at < 2 * REST_MS.scraped)
      .flatMap(({ queues }) => queues.filter(({ queue }) => canAccess(scope, queue)));
  }

  /** Measures a Redis that is nearly full, so that a report can say what filled it. */
  async observe({ connections }: Snapshot): Promise<void> {
    const nearlyFull = this.#parts.registry.connections.filter(({ name }) =>
      connections.some((each) => each.name === name && each.memoryPressure),
    );
    await Promise.all(nearlyFull.map((connection) => this.#renew(connection, REST_MS.nearlyFull)));
  }

  /** Never rejects. */
  async #renew(connection: KnownConnection, restMs: number): Promise<void> {
    const at = Math.max(
      this.#askedAt.get(connection) ?? -Infinity,
      this.#latest.get(connection)?.at ?? -Infinity,
    );
    if (performance.now() - at < restMs || !connection.hasSearchedAll) return;
    this.#askedAt.set(connection, Infinity);
    await this.#ask(connection, {}).catch(() => {});
    this.#askedAt.set(connection, performance.now());
  }

  async #ask(connection: KnownConnection, asking: Asking) {
    return this.#ofConnection.ask(
      await this.#toKey(connection.name),
      () => this.#measure(connection),
      asking,
    );
  }

  #measure(connection: KnownConnection): LongQuery<Measurements> {
    const { sampler, recorder, log } = this.#parts;
    const countJobs = ({ label }: KnownQueue) =>
      Object.values(sampler.lastSeen(label.id)?.states ?? {}).reduce((sum, count) => sum + count, 0);
    // The likeliest first, since an operator sees the figures as they come.
    const queues = [...connection.queues.values()].map((queue) => ({ queue, jobs: countJobs(queue) }));
    const query = measureQueues(
      queues.sort((a, b) => b.jobs - a.jobs).map(({ queue }) => queue),
      log,
    );
    const latest = this.#latest;

    async function* steps(): AsyncIterable<number> {
      yield* query.steps;
      const { queues: measured } = query.answer();
      latest.set(connection, { queues: measured, at: performance.now() });
      await recorder
        .recordMemory(measured.slice(0, QUEUES_RECORDED))
        .catch((error: unknown) => log.warn({ err: error }, 'A measurement of memory could not be recorded'));
    }
    return { ...query, steps: steps() };
  }

  /** An action that has ended may have freed memory, so no earlier measurement stands after it. */
  async #toKey(subject: string): Promise<string> {
    const { entries } = await this.#parts.audit.list({ scope: everyQueue, status: 'done', limit: 1 });
    return `${entries[0]?.id} ${subject}`;
  }
}
