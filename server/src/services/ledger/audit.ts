import {
  type AuditPage,
  type AuditQuery,
  type Head,
  InspectorError,
  type JobHistory,
  type JobHistoryQuery,
  type JobOutcome,
  type Operation,
  type OutcomePage,
  type OutcomesQuery,
  type Payloads,
  type Span,
} from '@queue-inspector/shared/contracts';
import type { LedgerReader, StoredBatch, StoredEntry } from '../../storage/ledger/reader.ts';
import { canAccess, everyQueue, type Scope } from '../permissions/scope.ts';

/** A filter, and whose eyes it is for. */
export type Scoped<Filter> = Filter & { scope: Scope };

const toOutcomes = ({ ids, state, outcomes }: StoredBatch) =>
  ids.map((id, index): JobOutcome => {
    const outcome = outcomes ? 'applied' : 'unknown';
    return { id, state, outcome, reason: null, detail: null, ...outcomes?.[index] };
  });

function parseCursor(cursor: string | undefined): number[] {
  if (!cursor) return [];
  if (/^\d{1,15}(-\d{1,15})?$/.test(cursor)) return cursor.split('-').map(Number);
  throw new InspectorError(
    'invalid_cursor',
    'That cursor is not one of this list’s. Start from the first page.',
  );
}

/** Reads the ledger. With `asOf`, a method reads it as it stood at that head. */
export class Audit {
  readonly #store: LedgerReader;

  constructor(store: LedgerReader) {
    this.#store = store;
  }

  async get(id: string, scope: Scope): Promise<Operation> {
    return (await this.#getEntry(id, scope)).operation;
  }

  /** For the product's own use, since it hides nothing. */
  async find(id: string): Promise<Operation | undefined> {
    return (await this.#store.findEntry({ id }))?.operation;
  }

  async findByKey(actorId: string, key: string | undefined): Promise<StoredEntry | undefined> {
    return key === undefined ? undefined : this.#store.findEntry({ actor_id: actorId, idempotency_key: key });
  }

  /** The newest step of the hash chain; step 0 while the ledger is empty. */
  head(): Promise<Head> {
    return this.#store.readHead();
  }

  /** The operation that began it all, and whatever continued or undid any of them. Oldest first. */
  async listRelated({ id }: Operation): Promise<Operation[]> {
    return (await this.#store.listRelated(id)).map(({ operation }) => operation);
  }

  async readPayloads(id: string, scope: Scope): Promise<Payloads> {
    const payloads = await this.#store.findBody((await this.#getEntry(id, scope)).seq, 'payloads');
    if (!payloads) throw new InspectorError('not_found', 'That operation gave no job a payload.');
    return payloads;
  }

  async findJobSet({ id }: Operation): Promise<number | undefined> {
    return (await this.#store.findBody((await this.#getEntry(id, everyQueue)).seq, 'counted'))?.set;
  }

  async list(query: Scoped<AuditQuery>, asOf?: Head): Promise<AuditPage> {
    const { entries, nextCursor } = await this.#readPage(query, asOf);
    return { entries: entries.map(({ operation }) => operation), nextCursor };
  }

  count({ queue, from, to }: Pick<AuditQuery, 'queue' | 'from' | 'to'>): Promise<number> {
    return this.#store.countEntries({ queue, from, to });
  }

  /** The ids of the queues that have an entry in this time. */
  listQueuesActedOn(span: Span): Promise<string[]> {
    return this.#store.listQueueIds(span);
  }

  /** An entry can have several events, since Sidekiq lets jobs share an id. */
  async readJobHistory(query: Scoped<JobHistoryQuery>): Promise<JobHistory> {
    const { entries, nextCursor } = await this.#readPage(query);
    const events: JobHistory['events'] = [];
    for (const { seq, operation } of entries) {
      for (const batch of await this.#store.listBatchesWithJob(seq, query.jobId))
        for (const job of toOutcomes(batch))
          if (job.id === query.jobId) events.push({ operation, job, at: batch.at });
    }
    return { events, nextCursor };
  }

  async outcomes(id: string, query: Scoped<OutcomesQuery>, asOf?: Head): Promise<OutcomePage> {
    const { outcome, limit } = query;
    const [from = 0, fromIndex = 0] = parseCursor(query.cursor);
    const { seq } = await this.#getEntry(id, query.scope);
    // Only the exceptions to `applied` are spelled out.
    const mentioning = outcome === 'applied' ? undefined : outcome;
    const jobs: JobOutcome[] = [];
    for await (const batch of this.#store.readBatches(seq, { from, mentioning, asOf })) {
      for (const [index, job] of toOutcomes(batch).entries()) {
        if ((batch.seq === from && index < fromIndex) || (outcome && job.outcome !== outcome)) continue;
        if (jobs.length === limit) return { jobs, nextCursor: `${batch.seq}-${index}` };
        jobs.push(job);
      }
    }
    return { jobs, nextCursor: null };
  }

  /** The ids of all the jobs that had this outcome. */
  async listJobIds(id: string, outcome: JobOutcome['outcome']): Promise<string[]> {
    const ids: string[] = [];
    const { seq } = await this.#getEntry(id, everyQueue);
    const mentioning = outcome === 'applied' ? undefined : outcome;
    for await (const batch of this.#store.readBatches(seq, { from: 0, mentioning }))
      for (const job of toOutcomes(batch)) if (job.outcome === outcome) ids.push(job.id);
    return ids;
  }

  async #readPage({ limit, cursor, scope, ...filter }: Scoped<AuditQuery>, asOf?: Head) {
    const page = { limit: limit + 1, before: parseCursor(cursor)[0], asOf };
    const entries = await this.#store.listEntries({ ...filter, queues: scope.queues }, page);
    const nextCursor = entries.length > limit ? String(entries[limit - 1]?.seq) : null;
    return { entries: entries.slice(0, limit), nextCursor };
  }

  async #getEntry(id: string, scope: Scope): Promise<StoredEntry> {
    const entry = await this.#store.findEntry({ id });
    if (entry && canAccess(scope, entry.operation.queue)) return entry;
    throw new InspectorError('operation_not_found', 'The ledger has no such operation.');
  }
}
