import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { isControlAction, toAction } from '@queue-inspector/shared/backends';
import {
  type Approval,
  type Failure,
  formatHead,
  type Head,
  InspectorError,
  type Operation,
} from '@queue-inspector/shared/contracts';
import { toFailure } from '../../lib/failures.ts';
import type { Log } from '../../lib/log.ts';
import type { LedgerStore } from '../../storage/ledger/ledger.ts';
import type { Outcome } from '../../storage/ledger/steps.ts';
import type { LedgerWriter, NewEntry } from '../../storage/ledger/writer.ts';
import { everyQueue } from '../permissions/scope.ts';
import { LeaseLost } from '../tasks/task.ts';
import type { Task, TaskKind, Tasks } from '../tasks/tasks.ts';
import { Audit } from './audit.ts';
import { Entry } from './entry.ts';

export interface Intent extends Omit<NewEntry, 'id'> {
  /** The jobs that the command named, by which a refusal can be found. */
  jobIds?: string[];
}

export interface Opening {
  id: string;
  intent: Intent;
  task: Task;
  /** Adds the steps that are committed with the intent. */
  begin?: (entry: Entry) => Promise<void>;
}

export interface Refusal {
  id: string;
  intent: Intent;
  error: Failure;
}

const MOST_RECOVERED = 2000;
const RELEASE_WAIT_MS = 2000;
const RELEASE_POLL_MS = 20;
const unknown: Outcome = { outcome: 'unknown' };

const toEntryWithin = (writer: LedgerWriter, seq: number) => new Entry((step) => writer.append(seq, step));

/** Whatever was recorded as about to happen, with no outcome after it, may or may not have happened. */
async function settleInFlight(writer: LedgerWriter, seq: number, abandoned?: Operation): Promise<void> {
  const entry = toEntryWithin(writer, seq);
  const last = await writer.findLatestStep(seq, 'stop');
  if (last?.kind === 'batch')
    await entry.recordOutcomes(last.seq, Array(JSON.parse(last.body).ids.length).fill(unknown));
  if (!abandoned || last?.kind === 'closed') return;
  const action = toAction(abandoned);
  const isOneWrite = (!action || isControlAction(action)) && abandoned.counts.requested > 0;
  if (isOneWrite && (last?.kind === 'opened' || last?.kind === 'approved'))
    await entry.recordOutcome(unknown);
  await entry.close('interrupted');
}

/** An entry that is over as it begins: a read or a sign-in, or with an error a refusal. */
async function writeClosed(writer: LedgerWriter, id: string, intent: Intent, error?: Failure): Promise<void> {
  const { jobIds = [], state } = intent;
  const outcome: Outcome = error ? { outcome: 'skipped', reason: 'denied' } : { outcome: 'applied' };
  const seq = (await writer.createEntry({ ...intent, id })) ?? 0;
  const entry = toEntryWithin(writer, seq);
  if (!error) await writer.append(seq, { kind: 'opened', body: {} });
  if (jobIds.length > 0) {
    const batch = await entry.recordBatch(state ?? 'unknown', jobIds);
    await entry.recordOutcomes(batch, Array(jobIds.length).fill(outcome));
  }
  await entry.close(error ? 'denied' : 'done', { error });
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
    if (operation.settings.operation === undefined) return operation.id;
    return (await this.audit.listRelated(operation))[0]?.id ?? operation.id;
  }

  /** Nothing while it or a follow-up runs. A lease is released a moment after its entry shows that it has ended. */
  async claimTask(kind: TaskKind, operation: Operation): Promise<Task | undefined> {
    const name = await this.findTaskName(operation);
    for (const until = performance.now() + RELEASE_WAIT_MS; ; await delay(RELEASE_POLL_MS)) {
      const task = await this.#tasks.claim(kind, name);
      if (task || performance.now() > until) return task;
      if ((await this.audit.listRelated(operation)).some(({ status }) => status === 'running'))
        return undefined;
    }
  }

  /** Commits an intent, unless its idempotency key has been used. The entry takes steps while the task has its lease. */
  async open(id: string, intent: Intent, task: Task): Promise<Entry | undefined> {
    return (await this.openTogether([{ id, intent, task }]))?.[0];
  }

  /** Commits all of these or, if the first one's key has been used, none. Returns an entry for each opening. */
  async openTogether(openings: Opening[], refusals: Refusal[] = []): Promise<Entry[] | undefined> {
    for (const { task } of openings) await task.assertLease().catch(throwUnavailable);
    return this.#write(async (writer) => {
      const entries: Entry[] = [];
      for (const { id, intent, task, begin } of openings) {
        const seq = await writer.createEntry({ ...intent, id });
        if (!seq) return undefined;
        await writer.append(seq, { kind: 'opened', body: {} });
        await begin?.(toEntryWithin(writer, seq));
        entries.push(this.#toEntry(seq, task));
      }
      for (const { id, intent, error } of refusals) await writeClosed(writer, id, intent, error);
      return entries;
    });
  }

  /** Lets all of these pending entries run or, if one has been settled, none. Returns an entry for each. */
  async approveTogether(
    held: Pick<Opening, 'id' | 'task'>[],
    decision: Approval['decision'],
  ): Promise<Entry[]> {
    for (const { task } of held) await task.assertLease().catch(throwUnavailable);
    return this.#write(async (writer) => {
      const entries: Entry[] = [];
      for (const { id, task } of held) {
        const seq = await writer.findEntry(id);
        await toEntryWithin(writer, seq).approve(decision);
        entries.push(this.#toEntry(seq, task));
      }
      return entries;
    });
  }

  /** Closes all of these pending entries or none: as rejected, or without a decision as expired. */
  dismissTogether(ids: string[], decision?: Approval['decision']): Promise<void> {
    return this.#write(async (writer) => {
      for (const id of ids) await toEntryWithin(writer, await writer.findEntry(id)).dismiss(decision);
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

  /** What `check` throws is recorded as a refusal, and thrown on. */
  async check(intent: Intent, check: () => unknown): Promise<void> {
    try {
      await check();
    } catch (error) {
      await this.deny(intent, toFailure(error, this.#log));
      throw error;
    }
  }

  /** As `recordChange`, if `check` passes. */
  async recordChecked<Result>(
    intent: Intent,
    check: () => unknown,
    change: () => Promise<Result>,
  ): Promise<Result> {
    await this.check(intent, check);
    return this.recordChange(intent, change);
  }

  /** For what is over as it begins: a sign-in, or some jobs being shown. */
  record(intent: Intent): Promise<Operation> {
    return this.#recordClosed(intent);
  }

  deny(intent: Omit<Intent, 'idempotencyKey'>, error: Failure): Promise<Operation> {
    return this.#recordClosed(intent, error);
  }

  /** Closes, as interrupted, each running entry whose lease is free. Nothing is replayed. */
  async closeAbandoned(): Promise<void> {
    const running = await this.#store.reader.listEntries({ status: 'running' }, { limit: MOST_RECOVERED });
    for (const { seq, operation } of running) {
      const task = await this.#tasks.claim('action', await this.findTaskName(operation));
      await task?.run(() => this.#write((writer) => settleInFlight(writer, seq, operation)));
    }
  }

  /** The step is on disk already, so a failure here must not pass for its own. */
  async keepHead(head: Head): Promise<void> {
    await this.#store
      .keepHead(head)
      .catch((error: unknown) => this.#log.warn({ err: error }, 'The ledger’s head could not be kept'));
  }

  #toEntry(seq: number, task: Task): Entry {
    return new Entry(async (step) => {
      await task.assertLease().catch(throwUnavailable);
      return this.#write(async (writer) => {
        if (step.kind === 'closed') await settleInFlight(writer, seq);
        return writer.append(seq, step);
      });
    });
  }

  async #recordClosed(intent: Intent, error?: Failure): Promise<Operation> {
    const id = randomUUID();
    await this.#write((writer) => writeClosed(writer, id, intent, error));
    return this.audit.get(id, everyQueue);
  }

  async #write<Result>(change: (writer: LedgerWriter) => Promise<Result>): Promise<Result> {
    const [result, steps] = await this.#store.write(change).catch(throwUnavailable);
    // Only now, since a head that was logged and then rolled back would later read as tampering.
    for (const { id, kind, head } of steps) {
      if (kind === 'opened' || kind === 'approved' || kind === 'closed')
        this.#log.info(
          {
            entry: { id, ...(await this.audit.find(id).catch(() => undefined)), parts: undefined },
            head: formatHead(head),
          },
          `Ledger entry ${kind}`,
        );
    }
    const last = steps.at(-1);
    const keeping = last && this.keepHead(last.head);
    // A sweep does not wait for it between its batches.
    if (last?.kind !== 'batch' && last?.kind !== 'outcomes') await keeping;
    return result;
  }
}
