import { randomUUID } from 'node:crypto';
import {
  type Failure,
  formatHead,
  type Head,
  InspectorError,
  type Operation,
} from '@queue-inspector/shared/contracts';
import type { Log } from '../../lib/log.ts';
import type { LedgerStore } from '../../storage/ledger/ledger.ts';
import type { Outcome } from '../../storage/ledger/steps.ts';
import type { LedgerWriter, NewEntry } from '../../storage/ledger/writer.ts';
import { everyQueue } from '../permissions/scope.ts';
import { LeaseLost } from '../tasks/task.ts';
import type { Task, Tasks } from '../tasks/tasks.ts';
import { Audit } from './audit.ts';
import { Entry } from './entry.ts';

export interface Intent extends Omit<NewEntry, 'id'> {
  /** The jobs that the command named, by which a refusal can be found. */
  jobIds?: string[];
}

const MOST_RECOVERED = 200;
const unknown: Outcome = { outcome: 'unknown' };

/** Whatever was recorded as about to happen, with no outcome after it, may or may not have happened. */
async function settleInFlight(writer: LedgerWriter, seq: number, isAbandoned: boolean): Promise<void> {
  const entry = new Entry((step) => writer.append(seq, step));
  const last = await writer.findLatestStep(seq, 'stop');
  if (last?.kind === 'batch')
    await entry.recordOutcomes(last.seq, Array(JSON.parse(last.body).ids.length).fill(unknown));
  if (!isAbandoned || last?.kind === 'closed') return;
  // Only a control action knows its count when it opens.
  if (last?.kind === 'opened' && JSON.parse(last.tally).counts.requested > 0)
    await entry.recordOutcome(unknown);
  await entry.close('interrupted');
}

function throwUnavailable(cause: unknown): never {
  if (cause instanceof InspectorError || cause instanceof LeaseLost) throw cause;
  const why = cause instanceof Error ? cause.message : String(cause);
  throw new InspectorError(
    'ledger_unavailable',
    `The audit ledger cannot be written (${why}), so no action is taken.`,
  );
}

/** Writes the append-only record of every action and refusal. */
export class Ledger {
  readonly audit: Audit;
  readonly #store: LedgerStore;
  readonly #tasks: Tasks;
  readonly #log: Log;

  constructor(store: LedgerStore, tasks: Tasks, log: Log) {
    this.audit = new Audit(store.reader);
    this.#store = store;
    this.#tasks = tasks;
    this.#log = log;
  }

  /** An operation shares its task's name with all that follow it up, so only one of them runs at a time. */
  async findTaskName(operation: Operation): Promise<string> {
    return (await this.audit.listRelated(operation))[0]?.id ?? operation.id;
  }

  /** Commits an intent, unless its idempotency key has been used. The entry takes steps while the task has its lease. */
  async open(id: string, intent: Intent, task: Task): Promise<Entry | undefined> {
    await task.assertLease().catch(throwUnavailable);
    const seq = await this.#write(async (writer) => {
      const created = await writer.createEntry({ ...intent, id });
      if (created) await writer.append(created, { kind: 'opened', body: {} });
      return created;
    });
    if (!seq) return undefined;
    return new Entry(async (step) => {
      await task.assertLease().catch(throwUnavailable);
      return this.#write(async (writer) => {
        if (step.kind === 'closed') await settleInFlight(writer, seq, false);
        return writer.append(seq, step);
      });
    });
  }

  /** Records the intent of a change that is not to Redis, makes the change, and records how it went. */
  async recordChange<Result>(intent: Intent, change: () => Promise<Result>): Promise<Result> {
    const id = randomUUID();
    return this.#tasks.run('action', id, async (task) => {
      const entry = await this.open(id, intent, task);
      const result = await change().catch(async (error: unknown) => {
        await entry?.close('failed', {
          error: { code: 'internal', message: 'The change could not be stored.' },
        });
        throw error;
      });
      await entry?.recordOutcome({ outcome: 'applied' });
      await entry?.close('done');
      return result;
    });
  }

  /** Records that some jobs are about to be shown. */
  recordRead(intent: Intent): Promise<Operation> {
    return this.#recordWhole(intent);
  }

  deny(intent: Omit<Intent, 'idempotencyKey'>, error: Failure): Promise<Operation> {
    return this.#recordWhole(intent, error);
  }

  /** Closes, as interrupted, each running entry whose lease is free. Nothing is replayed. */
  async closeAbandoned(): Promise<void> {
    const running = await this.#store.reader.listEntries({ status: 'running' }, { limit: MOST_RECOVERED });
    for (const { seq, operation } of running) {
      const task = await this.#tasks.claim('action', await this.findTaskName(operation));
      await task?.run(() => this.#write((writer) => settleInFlight(writer, seq, true)));
    }
  }

  /** The step is on disk already, so a failure here must not pass for its own. */
  async keepHead(head: Head): Promise<void> {
    await this.#store
      .keepHead(head)
      .catch((error: unknown) => this.#log.warn({ err: error }, 'The ledger’s head could not be kept'));
  }

  async #recordWhole(intent: Intent, error?: Failure): Promise<Operation> {
    const { jobIds = [], state } = intent;
    const id = randomUUID();
    const outcome: Outcome = error ? { outcome: 'skipped', reason: 'denied' } : { outcome: 'applied' };
    await this.#write(async (writer) => {
      const seq = (await writer.createEntry({ ...intent, id })) ?? 0;
      const entry = new Entry((step) => writer.append(seq, step));
      if (!error) await writer.append(seq, { kind: 'opened', body: {} });
      if (jobIds.length > 0) {
        const batch = await entry.recordBatch(state ?? 'unknown', jobIds);
        await entry.recordOutcomes(batch, Array(jobIds.length).fill(outcome));
      }
      await entry.close(error ? 'denied' : 'done', { error });
    });
    return this.audit.get(id, everyQueue);
  }

  async #write<Result>(change: (writer: LedgerWriter) => Promise<Result>): Promise<Result> {
    const [result, steps] = await this.#store.write(change).catch(throwUnavailable);
    // Only now, since a head that was logged and then rolled back would later read as tampering.
    for (const { id, kind, head } of steps) {
      if (kind === 'opened' || kind === 'closed')
        this.#log.info({ entry: await this.audit.find(id), head: formatHead(head) }, `Ledger entry ${kind}`);
    }
    const last = steps.at(-1);
    if (last) await this.keepHead(last.head);
    return result;
  }
}
