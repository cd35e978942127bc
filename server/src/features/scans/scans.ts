import {
  type Breakdown,
  type BreakdownQuery,
  InspectorError,
  limits,
  type ScanRequest,
} from '@queue-inspector/shared/contracts';
import { everyQueue, canAccess } from '../../services/permissions/scope.ts';
import type { Recorder } from '../../services/history/recorder.ts';
import { SharedQueries } from '../../services/tasks/shared-queries.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import type { Sampler } from '../../services/sampling/sampler.ts';
import type { Log } from '../../lib/log.ts';
import { HOUR, MINUTE, SECOND, waitAtMost } from '../../lib/time.ts';
import { breakdownOf } from './breakdown.ts';
import { MatchStore } from './match-store.ts';
import { planScan } from './plan.ts';
import { Scan } from './scan.ts';
import { withinCause } from './within-cause.ts';

const KEPT_MS = HOUR;
const MOST_KEPT = 200;
/** Lets a small scan answer with its result. */
const START_WAIT_MS = 150;

interface Parts {
  registry: QueueRegistry;
  sampler: Sampler;
  recorder: Recorder;
  log: Log;
}

/** This process's scans. One that nobody has used for an hour is forgotten. */
export class Scans {
  readonly #parts: Parts;
  readonly #store: MatchStore;
  readonly #breakdowns = new SharedQueries<Breakdown>(5 * SECOND);
  /** The least recently used comes first. */
  readonly #scans = new Map<string, { scan: Scan; usedAt: number }>();

  constructor(dataDir: string, parts: Parts) {
    this.#parts = parts;
    this.#store = new MatchStore(dataDir);
  }

  async start(request: ScanRequest, scope = everyQueue): Promise<Scan> {
    if ((request.from ?? 0) > (request.to ?? Infinity))
      throw new InspectorError('invalid_request', '`from` is later than `to`.');
    const { cause } = request;
    if (cause !== undefined && request.queue === undefined)
      throw new InspectorError('invalid_request', '`cause` needs its `queue`.');
    const plan = await planScan(request, this.#parts.registry, this.#parts.sampler, scope);
    const queue = request.queue === undefined ? undefined : plan.covers[0]?.id;
    const census = cause === undefined ? undefined : await this.start({ queue, failing: true }, scope);
    if (!census) this.#assertCapacity();

    const scan = new Scan({ ...request, queue }, this.#store, this.#parts.log);
    this.#use(scan);
    scan.start(census && cause ? withinCause(plan, census, cause) : plan);
    void scan.ended().then(() => census?.stop());
    this.#recordCensus(scan).catch((error: unknown) =>
      this.#parts.log.warn({ err: error }, 'A census could not be recorded'),
    );
    await waitAtMost(START_WAIT_MS, scan.ended());
    return scan;
  }

  /** Its totals and causes mix all its queues, so it exists only for a scope that sees them all. */
  get(id: string, scope = everyQueue): Scan {
    const kept = this.#scans.get(id);
    if (!kept?.scan.covers.every((queue) => canAccess(scope, queue)))
      throw new InspectorError(
        'scan_not_found',
        'There is no such scan. It may have expired: start it again.',
      );
    if (Date.now() - kept.usedAt > MINUTE) this.#use(kept.scan);
    return kept.scan;
  }

  breakdown(id: string, { cause, path, follow }: BreakdownQuery, signal?: AbortSignal): Promise<Breakdown> {
    const scan = this.get(id);
    return this.#breakdowns.ask(JSON.stringify([id, cause, path]), () => breakdownOf(scan, cause, path), {
      follow,
      signal,
    });
  }

  eraseExpired(): void {
    const oldestFirst = [...this.#scans.values()];
    for (const { scan, usedAt } of oldestFirst) {
      if (scan.isRunning) this.#use(scan);
      else if (Date.now() - usedAt >= KEPT_MS || this.#scans.size > MOST_KEPT) this.#forget(scan);
    }
    this.#store.eraseExpired();
  }

  async close(): Promise<void> {
    const scans = [...this.#scans.values()].map(({ scan }) => scan);
    await Promise.all(scans.map((scan) => scan.stop()));
    for (const scan of scans) this.#forget(scan);
    this.#store.eraseExpired();
    this.#store.close();
  }

  #assertCapacity(): void {
    if ([...this.#scans.values()].filter(({ scan }) => scan.isRunning).length < limits.runningScans) return;
    throw new InspectorError(
      'too_many_scans',
      `${limits.runningScans} scans are running already. Stop one, or wait for one to end.`,
    );
  }

  async #recordCensus(scan: Scan): Promise<void> {
    const { queue, failing, ...conditions } = scan.request;
    if (!queue || !failing || Object.values(conditions).some((value) => value !== undefined)) return;
    await scan.ended();
    const label = scan.places[0]?.queue.label;
    if (label && scan.summary.status === 'done')
      await this.#parts.recorder.recordCauses(label, scan.census.causes, true);
  }

  #use(scan: Scan): void {
    // The disk keeps it a little longer, so that no other process erases what this one still offers.
    this.#store.keepUntil(scan.id, Date.now() + KEPT_MS + 5 * MINUTE);
    this.#scans.delete(scan.id);
    this.#scans.set(scan.id, { scan, usedAt: Date.now() });
  }

  #forget(scan: Scan): void {
    this.#scans.delete(scan.id);
    this.#store.keepUntil(scan.id, 0);
  }
}
