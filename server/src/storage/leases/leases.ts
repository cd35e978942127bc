import type { Actor } from '@queue-inspector/shared/contracts';
import { type Kysely, sql } from 'kysely';
import { inLots } from '../../lib/in-lots.ts';
import { isIn, sharedTime } from '../sql/dialects.ts';
import type { Notifications } from '../sql/notifications.ts';
import type { Schema } from '../sql/schema.ts';

export const leaseSchema: Schema = {
  name: 'leases',
  synchronous: 'NORMAL',
  sqlite: [
    `CREATE TABLE leases (
       task TEXT PRIMARY KEY,
       holder TEXT NOT NULL,
       host TEXT NOT NULL,
       pid INTEGER NOT NULL,
       expires_at INTEGER NOT NULL,
       stopped_by TEXT
     ) STRICT;`,
    'ALTER TABLE leases ADD COLUMN progress REAL NOT NULL DEFAULT 0;',
  ],
  postgres: [
    `CREATE TABLE leases (
       task text PRIMARY KEY, holder text NOT NULL, host text NOT NULL, pid integer NOT NULL,
       expires_at bigint NOT NULL, stopped_by text, progress float8 NOT NULL
     );`,
  ],
};

export interface Claim {
  task: string;
  holder: string;
  host: string;
  pid: number;
}

export interface LeaseTables {
  leases: Claim & { expires_at: number; stopped_by: string | null; progress: number };
}

type Renewal = Pick<Claim, 'task' | 'holder'> & { forMs: number; progress: number };

const fromNow = (ms: number) => sql<number>`${sharedTime()} + ${ms}`;

/** Each change is one statement, so a process that freezes holds no lock here. */
export class LeaseStore {
  /** Whether all who share it run on this machine, where a process id can tell that a holder has died. */
  readonly isLocal: boolean;
  readonly #db: Kysely<LeaseTables>;
  readonly #notifications: Notifications;
  readonly #renewInLots = inLots((renewals: Renewal[]) => this.#renewAll(renewals));

  constructor(db: Kysely<LeaseTables>, notifications: Notifications, isLocal: boolean) {
    this.isLocal = isLocal;
    this.#db = db;
    this.#notifications = notifications;
  }

  /** Takes a lease that nobody has, that has expired, or whose holder `hasEnded`. */
  async claim(claim: Claim, forMs: number, hasEnded: (held: Claim) => boolean): Promise<boolean> {
    const held = await this.findHeld(claim.task);
    if (held && !hasEnded(held)) return false;
    const lease = { ...claim, expires_at: fromNow(forMs), stopped_by: null, progress: 0 };
    const taken = this.#db
      .insertInto('leases')
      .values(lease)
      .onConflict((known) =>
        known
          .column('task')
          .doUpdateSet(lease)
          .where((eb) =>
            eb('leases.expires_at', '<', sharedTime()).or('leases.holder', '=', held?.holder ?? ''),
          ),
      );
    return (await taken.returning('task').executeTakeFirst()) !== undefined;
  }

  /** Returns nothing if the lease has been taken away. A thousand renewals at once take one statement. */
  async renew(
    { task, holder }: Claim,
    forMs: number,
    progress: number,
  ): Promise<{ stoppedBy: Actor | null } | undefined> {
    const stoppedBy = (await this.#renewInLots({ task, holder, forMs, progress })).get(holder);
    return stoppedBy === undefined ? undefined : { stoppedBy: JSON.parse(stoppedBy ?? 'null') };
  }

  /** The lease of that task, or of any, unless it has expired. */
  findHeld(task?: string): Promise<LeaseTables['leases'] | undefined> {
    const held = this.#db.selectFrom('leases').selectAll().where('expires_at', '>=', sharedTime());
    return held.where((eb) => eb.and({ task })).executeTakeFirst();
  }

  /** The holder learns of it when it next renews, which a notification makes it do at once. */
  async requestStop(task: string, by: Actor): Promise<void> {
    const lease = this.#db.updateTable('leases').where('task', '=', task).where('stopped_by', 'is', null);
    await lease.set({ stopped_by: JSON.stringify(by) }).execute();
    this.#notifications.send('stop', task);
  }

  onStopRequest(listener: (task: string) => void): void {
    this.#notifications.on('stop', listener);
  }

  async release({ task, holder }: Claim): Promise<void> {
    await this.#db
      .deleteFrom('leases')
      .where((eb) => eb.and({ task, holder }))
      .execute();
  }

  async eraseExpired(agoMs: number): Promise<void> {
    await this.#db.deleteFrom('leases').where('expires_at', '<', fromNow(-agoMs)).execute();
  }

  /** Returns who has stopped each lease that is still held, by its holder. */
  async #renewAll(renewals: Renewal[]): Promise<Map<string, string | null>> {
    const cases = renewals.flatMap(({ holder, progress }) =>
      progress ? sql`when ${holder} then ${progress}` : [],
    );
    const renewed = await this.#db
      .updateTable('leases')
      .set({
        expires_at: fromNow(Math.max(...renewals.map(({ forMs }) => forMs))),
        progress:
          cases.length > 0 ? sql`case holder ${sql.join(cases, sql` `)} else progress end` : undefined,
      })
      .where(
        isIn(
          'task',
          renewals.map(({ task }) => task),
        ),
      )
      .where(
        isIn(
          'holder',
          renewals.map(({ holder }) => holder),
        ),
      )
      .returning(['holder', 'stopped_by'])
      .execute();
    return new Map(renewed.map(({ holder, stopped_by }) => [holder, stopped_by]));
  }
}
