import type { Kysely } from 'kysely';
import { isIn } from '../sql/dialects.ts';
import type { Tables } from './schema.ts';

/** What each scan has found so far, for any process to show. A scan lasts as long as its job set. */
export class ScanStore {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  async save(id: string, jobSet: number, scan: object): Promise<void> {
    const body = JSON.stringify(scan);
    await this.#db
      .insertInto('scans')
      .values({ id, set_id: jobSet, body })
      .onConflict((known) => known.column('id').doUpdateSet({ body }))
      .execute();
  }

  async read(id: string): Promise<object | undefined> {
    const row = await this.#db.selectFrom('scans').select('body').where('id', '=', id).executeTakeFirst();
    return row && JSON.parse(row.body);
  }

  /** Nothing for a scan that has expired. */
  findJobSet(id: string): Promise<{ id: number; expiresAt: number } | undefined> {
    const kept = this.#withSets().where('scans.id', '=', id).where('expires_at', '>', Date.now());
    return kept.select(['sets.id', 'expires_at as expiresAt']).executeTakeFirst();
  }

  /** Lets all expire but those that were used last. */
  async keepOnly(most: number): Promise<void> {
    const byUse = this.#withSets().select('sets.id').orderBy('expires_at', 'desc').orderBy('sets.id', 'desc');
    const surplus = (await byUse.execute()).slice(most).map(({ id }) => id);
    if (surplus.length > 0)
      await this.#db.updateTable('sets').set({ expires_at: 0 }).where(isIn('id', surplus)).execute();
  }

  #withSets() {
    return this.#db.selectFrom('scans').innerJoin('sets', 'sets.id', 'set_id');
  }
}
