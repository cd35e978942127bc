import type { Target } from '@queue-inspector/shared/adapters';
import type { Kysely } from 'kysely';
import { listOf } from '../sqlite/lists.ts';
import { addToCount, insertCopies, type NewCopy } from './rows.ts';
import type { Tables } from './schema.ts';

type Release = 'safe' | 'lost' | 'unsure';

const selectHeld = (db: Kysely<Tables>) => db.selectFrom('held').where('is_unsure', '=', 0);

async function release(db: Kysely<Tables>, ids: string[] | 'all', outcome: Release): Promise<void> {
  const seqs = (ids === 'all' ? selectHeld(db) : selectHeld(db).where('id', 'in', listOf(ids))).select('seq');
  if (outcome === 'safe') await db.deleteFrom('copies').where('seq', 'in', seqs).execute();
  const released =
    outcome === 'unsure'
      ? (await db.updateTable('held').set({ is_unsure: 1 }).where('seq', 'in', seqs).executeTakeFirst())
          .numUpdatedRows
      : (await db.deleteFrom('held').where('seq', 'in', seqs).executeTakeFirst()).numDeletedRows;
  if (outcome !== 'safe') await addToCount(db, released);
}

/**
 * The copies that a retry keeps of jobs which are still in Redis. Undo does not see one until its job is known to
 * be lost, or can no longer be accounted for. A copy has a version if its job is one of the "other failures":
 * not retried, and copied because a retried job's failure may make its library trim it.
 */
export class HeldCopies {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  async isEmpty(): Promise<boolean> {
    return !(await selectHeld(this.#db).select('seq').limit(1).executeTakeFirst());
  }

  /** Each takes the place of an earlier copy of its job. */
  add(state: string, copies: (NewCopy & Target)[]): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await release(
        db,
        copies.map(({ id }) => id),
        'safe',
      );
      const seqs = await insertCopies(db, state, copies);
      const rows = copies.map(({ id, version = null }, at) => ({
        seq: seqs[at] ?? 0,
        id,
        pin: version,
        is_unsure: 0 as const,
      }));
      await db.insertInto('held').values(rows).execute();
    });
  }

  /** For jobs that were copied for a retry which then passed them over. */
  async markAsOtherFailures(jobs: Required<Target>[]): Promise<void> {
    if (jobs.length === 0) return;
    await this.#db.transaction().execute(async (db) => {
      for (const { id, version } of jobs)
        await db
          .updateTable('held')
          .set({ pin: version })
          .where('id', '=', id)
          .where('is_unsure', '=', 0)
          .execute();
    });
  }

  /** Drops the copies of jobs that are safe, and hands the others to undo. */
  async release(ids: string[] | 'all', outcome: Release): Promise<void> {
    if (ids.length > 0) await this.#db.transaction().execute((db) => release(db, ids, outcome));
  }

  listOtherFailures() {
    return this.#db
      .selectFrom('held')
      .innerJoin('copies', 'copies.seq', 'held.seq')
      .select(['held.id', 'state', 'pin as version'])
      .where('pin', 'is not', null)
      .$narrowType<{ version: string }>()
      .orderBy('held.seq')
      .execute();
  }
}
