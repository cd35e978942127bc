import { isDeepStrictEqual } from 'node:util';
import type { AlertKind, QueueLabel } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import type { OnCallTables } from './schema.ts';

/** One spell of trouble of a queue, or of a connection or its memory; or one queue's part of a request for approval. */
export interface Alert {
  id: string;
  /** What is in trouble. At most one alert of a subject is not resolved. */
  subject: string;
  connection: string;
  queue: QueueLabel | null;
  kind: AlertKind;
  text: string;
  /** The top error, masked. */
  error: string | null;
  describedAt: number;
  since: number;
  /** The trouble has come back soon after an earlier alert was resolved. */
  isRepeat: boolean;
  /** Since when the trouble has been seen without a break, and for how long it was seen before that. */
  badSince: number | null;
  earlierBadMs: number;
  calmSince: number | null;
  /** Its runs have failed, and none has been seen to succeed since. */
  needsSuccess: boolean;
  firedAt: number | null;
  resolvedAt: number | null;
  /** The operation that waits for approval. */
  request?: string;
  /** Who resolved it by hand. */
  closedBy: string | null;
}

/** The alerts that one route hears of together, under one key. */
export interface Incident {
  key: string;
  route: string;
  openedAt: number;
  /** The ids of its alerts, each with the kinds that the route has been told of. */
  told: Record<string, AlertKind[]>;
  toldAt: number | null;
  failure: { message: string; since: number; attempts: number; nextAt: number } | null;
}

export class AlertStore {
  readonly #db: Kysely<OnCallTables>;

  constructor(db: Kysely<OnCallTables>) {
    this.#db = db;
  }

  async listAlerts(): Promise<Alert[]> {
    return readAlerts(this.#db);
  }

  /** Those of requests for approval, without parsing the thousands that an outage can have. */
  async listRequestAlerts(): Promise<Alert[]> {
    const rows = this.#db.selectFrom('alerts').select('body').where('body', 'like', '%"request":"%');
    return (await rows.execute()).map(({ body }) => JSON.parse(body));
  }

  /** Replaces the alerts with what `change` makes of them, under a lock, since several consoles may watch a queue. */
  changeAlerts(change: (alerts: Alert[]) => Alert[]): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      const before = new Map((await readAlerts(db)).map((alert) => [alert.id, alert]));
      for (const alert of change([...before.values()])) {
        const isUnchanged = isDeepStrictEqual(alert, before.get(alert.id));
        before.delete(alert.id);
        if (isUnchanged) continue;
        const row = { id: alert.id, body: JSON.stringify(alert) };
        await db
          .insertInto('alerts')
          .values(row)
          .onConflict((known) => known.column('id').doUpdateSet(row))
          .execute();
      }
      for (const id of before.keys()) await db.deleteFrom('alerts').where('id', '=', id).execute();
    });
  }

  /** Oldest first. */
  async listIncidents(route: string): Promise<Incident[]> {
    const rows = await this.#db.selectFrom('incidents').select('body').where('route', '=', route).execute();
    return rows.map(({ body }): Incident => JSON.parse(body)).sort((a, b) => a.openedAt - b.openedAt);
  }

  async saveIncident(incident: Incident): Promise<void> {
    const row = { key: incident.key, route: incident.route, body: JSON.stringify(incident) };
    await this.#db
      .insertInto('incidents')
      .values(row)
      .onConflict((known) => known.column('key').doUpdateSet(row))
      .execute();
  }

  async deleteIncident({ key }: Incident): Promise<void> {
    await this.#db.deleteFrom('incidents').where('key', '=', key).execute();
  }
}

async function readAlerts(db: Kysely<OnCallTables>): Promise<Alert[]> {
  return (await db.selectFrom('alerts').select('body').execute()).map(({ body }) => JSON.parse(body));
}
