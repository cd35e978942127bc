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
import { combineParts } from './parts.ts';

/** A filter, and whose eyes it is for. */
export type Scoped<Filter> = Filter & { scope: Scope };

/** `byQueue` lists the parts of an operation across queues in its place. */
type ListQuery = Scoped<AuditQuery> & { byQueue?: boolean; wasHeld?: true };

const toOutcomes = ({ ids, state, outcomes }: StoredBatch) =>
  ids.map((id, index): JobOutcome => {
    const outcome = outcomes ? 'applied' : 'unknown';
    return { id, state, outcome, reason: null, detail: null, ...outcomes?.[index] };
  });

function parseCursor(cursor: string | undefined): number[] {
  if (!cursor) return [];
  if (/^\d{1,15}(-\d{1,15}){0,2}$/.test(cursor)) return cursor.split('-').map(Number);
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
    const entry = await this.#store.findEntry({ id });
    return entry && this.#show(entry, everyQueue);
  }

  /** `operation` is absent if the caller may no longer see it. */
  async findByKey(caller: Scope & { id: string }, key: string | undefined) {
    if (key === undefined) return undefined;
    const entry = await this.#store.findEntry({ actor_id: caller.id, idempotency_key: key });
    return entry && { fingerprint: entry.fingerprint, operation: await this.#show(entry, caller) };
  }

  /** The newest step of the hash chain; step 0 while the ledger is empty. */
  head(): Promise<Head> {
    return this.#store.readHead();
  }

  /** The operation that began it all, and whatever continued or undid any of them. Oldest first. */
  async listRelated({ id }: Operation, scope = everyQueue): Promise<Operation[]> {
    return this.#showAll(await this.#store.listRelated(id), scope);
  }

  async readPayloads(id: string, scope: Scope): Promise<Payloads> {
    const payloads = await this.#store.findBody((await this.#getEntry(id, scope)).seq, 'payloads');
    if (!payloads) throw new InspectorError('not_found', 'That operation gave no job a payload.');
    return payloads;
  }

  async findJobSet({ id }: Operation): Promise<number | undefined> {
    return (await this.#store.findBody((await this.#getEntry(id, everyQueue)).seq, 'counted'))?.set;
  }

  async list(query: ListQuery, asOf?: Head): Promise<AuditPage> {
    const { entries, nextCursor } = await this.#readPage(query, asOf);
    return { entries: await this.#showAll(entries, query.scope, asOf), nextCursor };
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
    const [from = 0, fromIndex = 0, fromPart = 0] = parseCursor(query.cursor);
    const entry = await this.#getEntry(id, query.scope);
    const { parts } = entry.operation;
    const entries = parts ? await this.#store.findEntries(parts.map((part) => part.id)) : [entry];
    // Only the exceptions to `applied` are spelled out.
    const mentioning = outcome === 'applied' ? undefined : outcome;
    const jobs: JobOutcome[] = [];
    for (const [part, { seq, operation }] of [...entries.entries()].slice(fromPart)) {
      const range = { from: part === fromPart ? from : 0, mentioning, asOf };
      for await (const batch of this.#store.readBatches(seq, range)) {
        for (const [index, job] of toOutcomes(batch).entries()) {
          if ((batch.seq === from && index < fromIndex) || (outcome && job.outcome !== outcome)) continue;
          if (jobs.length === limit) return { jobs, nextCursor: `${batch.seq}-${index}-${part}` };
          jobs.push(parts ? { ...job, queue: operation.queue?.id } : job);
        }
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

  /** How many jobs were settled after one that was not, as when several scripts were on their way to a far Redis. */
  async countSettledOutOfTurn(id: string): Promise<number> {
    const { seq } = await this.#getEntry(id, everyQueue);
    const isOpen = ({ outcome, reason }: JobOutcome) => outcome === 'unknown' || reason === 'not-reached';
    for (const mentioning of ['unknown', 'not-reached'])
      for await (const batch of this.#store.readBatches(seq, { from: 0, mentioning })) {
        const open = toOutcomes(batch).map(isOpen);
        if (open.includes(true)) return open.slice(open.indexOf(true)).filter((each) => !each).length;
      }
    return 0;
  }

  async #readPage({ limit, cursor, scope, byQueue, ...filter }: ListQuery, asOf?: Head) {
    // A parent belongs to no queue and holds no job, and its status does not tell of a part that was denied.
    const needsParts =
      byQueue || scope.queues || (filter.queue ?? filter.jobId) !== undefined || filter.status === 'denied';
    const without = needsParts ? 'parent' : 'parts';
    const page = { limit: limit + 1, before: parseCursor(cursor)[0], asOf };
    const entries = await this.#store.listEntries({ ...filter, queues: scope.queues, without }, page);
    const nextCursor = entries.length > limit ? String(entries[limit - 1]?.seq) : null;
    return { entries: entries.slice(0, limit), nextCursor };
  }

  async #getEntry(id: string, scope: Scope): Promise<StoredEntry> {
    const entry = await this.#store.findEntry({ id });
    const operation = entry && (await this.#show(entry, scope));
    if (operation) return { ...entry, operation };
    throw new InspectorError('operation_not_found', 'The ledger has no such operation.');
  }

  /** What a scope may see of an entry: of an operation across queues, the parts in its own queues. */
  async #show({ operation, parts }: StoredEntry, scope: Scope, asOf?: Head): Promise<Operation | undefined> {
    if (!parts) return canAccess(scope, operation.queue) ? operation : undefined;
    const visible = await this.#showAll(await this.#store.findEntries(parts, asOf), scope);
    const isOwn = 'id' in scope && scope.id === operation.actor.id && parts.length === 0;
    return visible.length > 0 || !scope.queues || isOwn ? combineParts(operation, visible) : undefined;
  }

  async #showAll(entries: StoredEntry[], scope: Scope, asOf?: Head): Promise<Operation[]> {
    const shown = await Promise.all(entries.map((entry) => this.#show(entry, scope, asOf)));
    return shown.filter((operation) => operation !== undefined);
  }
}
