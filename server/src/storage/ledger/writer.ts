import { type Head, InspectorError, type Operation } from '@queue-inspector/shared/contracts';
import { sql, type Transaction } from 'kysely';
import { toChunks } from '../sql/chunks.ts';
import { table } from '../sql/dialects.ts';
import { hashStep, readLastStep } from './chain.ts';
import { indexJobs } from './job-index.ts';
import type { Tables } from './schema.ts';
import type { Bodies, Totals } from './steps.ts';

export interface NewEntry extends Pick<
  Operation,
  'id' | 'actor' | 'action' | 'queue' | 'state' | 'reason' | 'settings'
> {
  /** How many jobs are known at the outset to be asked for. */
  requested: number;
  /** For an operation across queues, the ids of its parts. */
  parts?: string[];
  idempotencyKey?: string;
  /** Tells a repeat of the command from another that reuses its key. */
  fingerprint?: string;
}

export type NewStep = { [Kind in keyof Bodies]: { kind: Kind; body: Bodies[Kind] } }[keyof Bodies] & {
  status?: Operation['status'];
  /** The status that the entry must have, so that only one of those who settle a request can win. */
  after?: 'running' | 'pending';
  /** Makes this step's totals of those before it. */
  update?: (totals: Totals) => Totals;
};

export interface WrittenStep {
  id: string;
  kind: keyof Bodies;
  head: Head;
}

/** Writes within one transaction, under the write lock, so that two processes cannot fork the chain. */
export class LedgerWriter {
  readonly #written: WrittenStep[] = [];
  readonly #db: Transaction<Tables>;
  /** The new entries, with the totals that they start with. */
  readonly #created = new Map<
    number,
    { totals: Totals; row: Tables['operations']; latest?: Tables['steps'] }
  >();
  /** Known without a query, since nobody else can write. */
  #last: Tables['steps'] | undefined;

  constructor(db: Transaction<Tables>) {
    this.#db = db;
  }

  /** Returns the entry's number, or nothing if its idempotency key has been used. It needs a step to be part of the chain. */
  async createEntry({ id, actor, action, queue, state, reason, settings, ...rest }: NewEntry) {
    const created = await this.#db
      .insertInto('operations')
      .values({
        // Not from a sequence, whose gaps would read as lost entries.
        seq: sql`(select coalesce(max(seq), 0) + 1 from ${table('operations')})`,
        id,
        at: Date.now(),
        actor_id: actor.id,
        actor_ip: actor.ip,
        actor_via: actor.via,
        actor_client: actor.client,
        action,
        queue_id: queue?.id,
        queue_name: queue?.name,
        queue: queue && JSON.stringify(queue),
        state,
        reason,
        settings: JSON.stringify({ ...settings, parts: rest.parts }),
        follows: settings.operation,
        idempotency_key: rest.idempotencyKey,
        fingerprint: rest.fingerprint,
      })
      .onConflict((conflict) => conflict.doNothing())
      // Read back, since text that is not valid Unicode is not stored as it was given.
      .returningAll()
      .executeTakeFirst();
    if (!created) return undefined;
    const counts = { requested: rest.requested, applied: 0, skipped: 0, unknown: 0 };
    this.#created.set(created.seq, { totals: { counts, skips: {} }, row: created });
    return created.seq;
  }

  /** The number of the entry with this id. */
  async findEntry(id: string): Promise<number> {
    return (
      await this.#db.selectFrom('operations').select('seq').where('id', '=', id).executeTakeFirstOrThrow()
    ).seq;
  }

  /** The entry's latest step, leaving out those of one kind. */
  findLatestStep(entry: number, except?: keyof Bodies) {
    return this.#db
      .selectFrom('steps')
      .select(['seq', 'kind', 'status', 'tally', 'body'])
      .where('operation', '=', entry)
      .$if(except !== undefined, (query) => query.where('kind', '<>', except ?? 'stop'))
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst();
  }

  /** Returns the step's number. A closed entry takes no more, whoever closed it. */
  async append(
    entry: number,
    { status = 'running', after = 'running', update, ...step }: NewStep,
  ): Promise<number> {
    const db = this.#db;
    const created = this.#created.get(entry);
    const latest = created ? created.latest : await this.findLatestStep(entry);
    const totals: Totals | undefined = latest?.status === after ? JSON.parse(latest.tally) : created?.totals;
    if (!totals)
      throw new InspectorError(
        'conflict',
        after === 'pending' ? 'That request has been settled already.' : 'That ledger entry has been closed.',
      );

    const previous = this.#last ?? (await readLastStep(db));
    const row = {
      seq: previous.seq + 1,
      operation: entry,
      prior_operation: previous.operation,
      at: Date.now(),
      kind: step.kind,
      status,
      tally: JSON.stringify(update?.(totals) ?? totals),
      body: JSON.stringify(step.body),
    };
    const stored =
      created?.row ??
      (await db.selectFrom('operations').selectAll().where('seq', '=', entry).executeTakeFirstOrThrow());
    const hash = hashStep(previous.hash, row, stored);
    await db
      .insertInto('steps')
      .values({ ...row, hash })
      .execute();
    this.#last = { ...row, hash };
    if (created) created.latest = this.#last;
    if (step.kind === 'batch') await indexJobs(db, entry, row.seq, step.body.ids);
    if (step.kind === 'closed' && !created)
      await db.deleteFrom('running').where('operation', '=', entry).execute();
    this.#written.push({ id: stored.id, kind: step.kind, head: { seq: row.seq, hash } });
    return row.seq;
  }

  /** Comes before the commit. Returns the steps that it has written. */
  async finish(): Promise<WrittenStep[]> {
    const open = [...this.#created].flatMap(([operation, { latest }]) =>
      latest?.kind === 'closed' ? [] : { operation },
    );
    for (const chunk of toChunks(open)) await this.#db.insertInto('running').values(chunk).execute();
    return this.#written;
  }
}
