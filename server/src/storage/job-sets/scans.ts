import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';

/** What each scan has found so far, for the processes that do not run it. A scan lasts as long as its job set. */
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

  async find(id: string): Promise<object | undefined> {
    const kept = this.#db.selectFrom('scans').innerJoin('sets', 'sets.id', 'set_id').select('body');
    const row = await kept.where('scans.id', '=', id).where('expires_at', '>', Date.now()).executeTakeFirst();
    return row && JSON.parse(row.body);
  }
}
