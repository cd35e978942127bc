import {
  type QueueLabel,
  type QueueMemory,
  type RecordedCauses,
  type Span,
  toQueueLabel,
  type Verdict,
  type VerdictChange,
} from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import { isIn } from '../sql/dialects.ts';
import { ConnectionStore } from './connection-store.ts';
import { MarkerStore } from './marker-store.ts';
import { inChunks, PointStore } from './point-store.ts';
import type { HistoryTables } from './schema.ts';

/** A queue's number, and a time. */
export type QueueSpan = Span & { queue: number };

/** The recorded queues with their verdicts, causes and points. Rows refer to a queue by its number. */
export class HistoryStore {
  readonly points: PointStore;
  readonly markers: MarkerStore;
  readonly connections: ConnectionStore;
  readonly #db: Kysely<HistoryTables>;

  constructor(db: Kysely<HistoryTables>) {
    this.#db = db;
    this.points = new PointStore(db);
    this.connections = new ConnectionStore(db);
    this.markers = new MarkerStore(db);
  }

  /** Adds those that are new, and notes all as seen. */
  saveQueues(labels: QueueLabel[], at: number): Promise<void> {
    const rows = labels.map((label) => ({
      id: label.id,
      label: JSON.stringify(toQueueLabel(label)),
      seen_at: at,
    }));
    return inChunks(this.#db, rows, (db, chunk) =>
      db
        .insertInto('queues')
        .values(chunk)
        .onConflict((row) => row.column('id').doUpdateSet({ seen_at: at }))
        .execute(),
    );
  }

  /** All of them, or the one with that id. */
  async listQueues(id?: string): Promise<{ no: number; label: QueueLabel }[]> {
    const all = this.#db.selectFrom('queues').select(['no', 'label']);
    const rows = await (id === undefined ? all : all.where('id', '=', id)).execute();
    return rows.map(({ no, label }) => ({ no, label: JSON.parse(label) }));
  }

  /** Every queue, or those with these ids, with the kind of its last verdict before a time. */
  listLastVerdicts(before: number, ids?: string[]) {
    const all = this.#db.selectFrom('queues').select((eb) => {
      const own = eb
        .selectFrom('verdicts')
        .select('kind')
        .whereRef('queue', '=', 'no')
        .where('at', '<', before);
      return ['no', 'id', own.orderBy('at', 'desc').orderBy('rowid', 'desc').limit(1).as('kind')];
    });
    return (ids ? all.where(isIn('id', ids)) : all).execute();
  }

  addVerdicts(changes: (VerdictChange & { queue: number })[]): Promise<void> {
    return inChunks(this.#db, changes, (db, chunk) => db.insertInto('verdicts').values(chunk).execute());
  }

  /** The latest, newest first. */
  listVerdicts(span: QueueSpan, limit: number): Promise<VerdictChange[]> {
    return this.#latest('verdicts', span, limit).select(['at', 'kind', 'text']).execute();
  }

  /** The kinds that each queue has changed to in this time. */
  listChangedKinds({ from, to }: Span) {
    const kinds = this.#db.selectFrom('verdicts').select(['queue', 'kind']).distinct();
    return kinds.where((eb) => eb.between('at', from, to)).execute();
  }

  /** When the queue last changed to a verdict of any other kind. */
  async findLastChangeAt(queueId: string, except: Verdict['kind'][]): Promise<number | undefined> {
    const own = this.#db.selectFrom('verdicts').innerJoin('queues', 'no', 'queue').where('id', '=', queueId);
    const latest = own.select('at').where('kind', 'not in', except).orderBy('at', 'desc').limit(1);
    return (await latest.executeTakeFirst())?.at;
  }

  async addCauses(queue: number, causes: RecordedCauses): Promise<void> {
    await this.#db
      .insertInto('causes')
      .values({ queue, at: causes.at, body: JSON.stringify(causes) })
      .execute();
  }

  /** The latest, newest first. */
  async listCauses(span: QueueSpan, limit: number): Promise<RecordedCauses[]> {
    const rows = await this.#latest('causes', span, limit).select('body').execute();
    return rows.map(({ body }) => JSON.parse(body));
  }

  async addMemory(queue: number, memory: QueueMemory): Promise<void> {
    const row = { queue, at: memory.measuredAt, bytes: memory.bytes, body: JSON.stringify(memory) };
    await this.#db.insertInto('memory').values(row).execute();
  }

  /** The measurement with the most bytes. */
  async findPeakMemory({ queue, from, to }: QueueSpan): Promise<QueueMemory | undefined> {
    const own = this.#db.selectFrom('memory').select('body').where('queue', '=', queue);
    const peak = own.where((eb) => eb.between('at', from, to)).orderBy('bytes', 'desc');
    const row = await peak.limit(1).executeTakeFirst();
    return row && JSON.parse(row.body);
  }

  async count(table: 'verdicts' | 'causes', span: QueueSpan): Promise<number> {
    const query = this.#within(table, span).select(({ fn }) => fn.countAll().as('count'));
    return Number((await query.executeTakeFirstOrThrow()).count);
  }

  /** Deletes what is older, except a queue's last verdict, and the queues not seen since `seenBefore`. */
  deleteExpired(before: number, seenBefore: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      const last = db
        .selectFrom('verdicts')
        .select(({ fn }) => fn.max('rowid').as('last'))
        .groupBy('queue');
      const gone = db.selectFrom('queues').select('no').where('seen_at', '<', seenBefore);
      await db.deleteFrom('verdicts').where('at', '<', before).where('rowid', 'not in', last).execute();
      for (const table of ['causes', 'markers', 'memory'] as const)
        await db.deleteFrom(table).where('at', '<', before).execute();
      await db.deleteFrom('verdicts').where('queue', 'in', gone).execute();
      await db.deleteFrom('queues').where('seen_at', '<', seenBefore).execute();
    });
  }

  #within(table: 'verdicts' | 'causes', { queue, from, to }: QueueSpan) {
    return this.#db
      .selectFrom(table)
      .where('queue', '=', queue)
      .where((eb) => eb.between('at', from, to));
  }

  #latest(table: 'verdicts' | 'causes', span: QueueSpan, limit: number) {
    return this.#within(table, span).orderBy('at', 'desc').orderBy('rowid', 'desc').limit(limit);
  }
}
