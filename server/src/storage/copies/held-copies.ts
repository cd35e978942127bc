import type { Target } from '@queue-inspector/shared/adapters';
import { isIn } from '../sql/dialects.ts';
import type { NewCopy, Rows } from './rows.ts';

type Release = 'safe' | 'lost' | 'unsure';

const selectHeld = (rows: Rows) =>
  rows.db.selectFrom('held').where(rows.own('held')).where('is_unsure', '=', 0);

const updateHeld = (rows: Rows) => rows.db.updateTable('held').where(rows.own('held'));

async function release(rows: Rows, ids: string[] | 'all', outcome: Release): Promise<void> {
  const seqs = (ids === 'all' ? selectHeld(rows) : selectHeld(rows).where(isIn('id', ids))).select('seq');
  if (outcome === 'safe') await rows.deleteFrom('copies').where('seq', 'in', seqs).execute();
  const released =
    outcome === 'unsure'
      ? (await updateHeld(rows).set({ is_unsure: 1 }).where('seq', 'in', seqs).executeTakeFirst())
          .numUpdatedRows
      : (await rows.deleteFrom('held').where('seq', 'in', seqs).executeTakeFirst()).numDeletedRows;
  if (outcome !== 'safe') await rows.addToCount(released);
}

/**
 * The copies that a retry keeps of jobs which are still in Redis. Undo does not see one until its job is known to
 * be lost, or can no longer be accounted for. A copy has a version if its job is one of the "other failures":
 * not retried, and copied because a retried job's failure may make its library trim it.
 */
export class HeldCopies {
  readonly #rows: Rows;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  async isEmpty(): Promise<boolean> {
    return !(await selectHeld(this.#rows).select('seq').limit(1).executeTakeFirst());
  }

  /** Each takes the place of an earlier copy of its job. */
  add(state: string, copies: (NewCopy & Target)[]): Promise<void> {
    return this.#rows.transaction(async (rows) => {
      await release(
        rows,
        copies.map(({ id }) => id),
        'safe',
      );
      const seqs = await rows.insertCopies(state, copies);
      const held = copies.map(({ id, version = null }, at) => ({
        ...rows.owner,
        seq: seqs[at] ?? 0,
        id,
        pin: version,
        is_unsure: 0 as const,
      }));
      await rows.db.insertInto('held').values(held).execute();
    });
  }

  /** For jobs that were copied for a retry which then passed them over. */
  async markAsOtherFailures(jobs: Required<Target>[]): Promise<void> {
    if (jobs.length === 0) return;
    await this.#rows.transaction(async (rows) => {
      for (const { id, version } of jobs)
        await updateHeld(rows)
          .set({ pin: version })
          .where('id', '=', id)
          .where('is_unsure', '=', 0)
          .execute();
    });
  }

  /** Drops the copies of jobs that are safe, and hands the others to undo. */
  async release(ids: string[] | 'all', outcome: Release): Promise<void> {
    if (ids.length > 0) await this.#rows.transaction((rows) => release(rows, ids, outcome));
  }

  listOtherFailures() {
    const rows = this.#rows;
    return rows.db
      .selectFrom('held')
      .innerJoin('copies', 'copies.seq', 'held.seq')
      .where(rows.own('held'))
      .where(rows.own('copies'))
      .select(['held.id', 'state', 'pin as version'])
      .where('pin', 'is not', null)
      .$narrowType<{ version: string }>()
      .orderBy('held.seq')
      .execute();
  }
}
