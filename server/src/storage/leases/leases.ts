import type { Actor } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import type { Schema } from '../sqlite/database.ts';

export const leaseSchema: Schema = {
  file: 'leases.sqlite',
  synchronous: 'NORMAL',
  migrations: [
    `CREATE TABLE leases (
       task TEXT PRIMARY KEY,
       holder TEXT NOT NULL,
       host TEXT NOT NULL,
       pid INTEGER NOT NULL,
       expires_at INTEGER NOT NULL,
       stopped_by TEXT
     ) STRICT;`,
  ],
};

export interface Holder {
  holder: string;
  host: string;
  pid: number;
}

export type StoredLease = Holder & { task: string; expires_at: number };

export interface LeaseTables {
  leases: StoredLease & { stopped_by: string | null };
}

export class LeaseStore {
  readonly #db: Kysely<LeaseTables>;

  constructor(db: Kysely<LeaseTables>) {
    this.#db = db;
  }

  /** Takes a lease that nobody has, or that `isFree` says may be taken from its holder. */
  claim(lease: StoredLease, isFree: (held: StoredLease) => boolean): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const held = await db
        .selectFrom('leases')
        .selectAll()
        .where('task', '=', lease.task)
        .executeTakeFirst();
      if (held && !isFree(held)) return false;
      if (held) await db.deleteFrom('leases').where('task', '=', lease.task).execute();
      await db.insertInto('leases').values(lease).execute();
      return true;
    });
  }

  /** Returns nothing if the lease has been taken away. */
  async renew({ task, holder, expires_at }: StoredLease): Promise<{ stoppedBy: Actor | null } | undefined> {
    const renewed = await this.#db
      .updateTable('leases')
      .set({ expires_at })
      .where((eb) => eb.and({ task, holder }))
      .returning('stopped_by')
      .executeTakeFirst();
    return renewed && { stoppedBy: JSON.parse(renewed.stopped_by ?? 'null') };
  }

  async isHeld(task: string, at: number): Promise<boolean> {
    const lease = this.#db.selectFrom('leases').select('task').where('task', '=', task);
    return (await lease.where('expires_at', '>=', at).executeTakeFirst()) !== undefined;
  }

  /** The holder learns of it when it next renews. */
  async requestStop(task: string, by: Actor): Promise<void> {
    const lease = this.#db.updateTable('leases').where('task', '=', task).where('stopped_by', 'is', null);
    await lease.set({ stopped_by: JSON.stringify(by) }).execute();
  }

  async release({ task, holder }: StoredLease): Promise<void> {
    await this.#db
      .deleteFrom('leases')
      .where((eb) => eb.and({ task, holder }))
      .execute();
  }

  async eraseExpired(before: number): Promise<void> {
    await this.#db.deleteFrom('leases').where('expires_at', '<', before).execute();
  }
}
