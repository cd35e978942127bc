import type { QueueAddress } from '@queue-inspector/shared/adapters';
import type { Actor, FoundValues, Scan as Summary } from '@queue-inspector/shared/contracts';
import { sleep, waitAtMost } from '../../lib/time.ts';
import { type CensusResult, readCensus, type SavedCensus } from '../../services/causes/census-result.ts';
import { getState } from '../../services/jobs/jobs.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import type { Tasks } from '../../services/tasks/tasks.ts';
import type { Stores } from '../../storage/stores.ts';
import { type Location, noSuchScan, Scan, type ScanOutline } from './scan.ts';

const POLL_MS = 200;
const STOP_WAIT_MS = 2500;

export interface SavedScan extends ScanOutline {
  summary: Summary;
  census: SavedCensus;
  found: FoundValues;
  /** Of the queues that have matches, by their ids. */
  addresses: Record<string, QueueAddress>;
}

interface Parts {
  registry: QueueRegistry;
  stores: Stores;
  tasks: Tasks;
}

/** One whose process has died is as good as expired: it has stored matches that its totals lack. */
async function readSaved(id: string, { stores, tasks }: Parts): Promise<SavedScan> {
  // In this order, since a scan is saved before its task ends.
  const isRunning = await tasks.isRunning(id);
  const saved = (await stores.scans.read(id)) as SavedScan | undefined;
  if (!saved || (saved.summary.status === 'running' && !isRunning)) throw noSuchScan();
  return saved;
}

/** The queues may have been obliterated since, or be unknown to this process so far. */
function toLocations({ summary, addresses }: SavedScan, registry: QueueRegistry): Location[] {
  const labels = new Map(summary.groups.map(({ queue }) => [queue.id, queue]));
  return summary.groups.map(({ queue: { id }, state, matched }, index) => {
    const [label, address] = [labels.get(id), addresses[id]];
    const queue = label && address && registry.recall(label, address);
    if (!queue) throw noSuchScan();
    return { index, queue, state: getState(queue, state), matched };
  });
}

/** A scan as it was last saved, by whichever process. */
export class StoredScan extends Scan {
  summary!: Summary;
  locations!: Location[];
  census!: CensusResult;
  found!: FoundValues;
  readonly #parts: Parts;

  private constructor(saved: SavedScan, parts: Parts) {
    super(saved, parts.stores.jobSets);
    this.#parts = parts;
    this.#take(saved);
  }

  static async load(id: string, parts: Parts): Promise<StoredScan> {
    return new StoredScan(await readSaved(id, parts), parts);
  }

  get isRunning(): boolean {
    return this.summary.status === 'running';
  }

  async stop(by: Actor): Promise<void> {
    if (!this.isRunning) return;
    await this.#parts.tasks.stop(this.id, by);
    await waitAtMost(STOP_WAIT_MS, this.ended());
  }

  async ended(signal = new AbortController().signal): Promise<void> {
    while (this.isRunning) {
      await sleep(POLL_MS, signal);
      this.#take(await readSaved(this.id, this.#parts));
    }
  }

  #take(saved: SavedScan): void {
    // Of two reads at once, the earlier may end last.
    if (this.summary && !this.isRunning) return;
    this.locations = toLocations(saved, this.#parts.registry);
    this.summary = saved.summary;
    this.census = readCensus(saved.census);
    this.found = saved.found;
  }
}
