import type { Candidate } from '@queue-inspector/shared/adapters';
import type { Caution } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';

/** Of the jobs that have no skip reason. */
export interface SetTotals {
  /** The room that their copies would take on disk. Null if not all were measured; `cautions` may then lack some. */
  bytes: number | null;
  cautions: Partial<Record<Caution, number>>;
}

export interface JobSet extends SetTotals {
  id: number;
  size: number;
}

export interface StoredJob extends Omit<Candidate, 'example'> {
  /** For a scan's match that has failed, the serial of its group in the census. */
  group?: number;
}

export interface BatchRange {
  /** The number of the first batch. */
  from?: number;
  part?: string;
  backwards?: boolean;
}

/** In their stored order. Format 1 has only the first three. */
const FIELDS = ['id', 'version', 'skipReason', 'bytes', 'caution', 'group'] as const;

/** As a column for each field, which takes half the room and time of a list of jobs. */
function pack(jobs: StoredJob[]): string {
  const isUsed = (field: keyof StoredJob) => jobs.some((job) => job[field] !== undefined);
  return JSON.stringify(FIELDS.map((field) => (isUsed(field) ? jobs.map((job) => job[field]) : [])));
}

function unpack(packed: string): StoredJob[] {
  const [ids, versions, skipReasons, sizes = [], cautions = [], groups = []] = JSON.parse(packed);
  return ids.map((id: string, index: number) => ({
    id,
    version: versions[index] ?? '',
    skipReason: skipReasons[index] ?? undefined,
    bytes: sizes[index] ?? undefined,
    caution: cautions[index] ?? undefined,
    group: groups[index] ?? undefined,
  }));
}

/**
 * Job ids with their versions, on disk so that a million of them cost no memory. Each batch belongs to a `part`
 * of its set, such as a state.
 */
export class JobSetStore {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  async create(expiresAt: number): Promise<number> {
    const insert = this.#db.insertInto('sets').values({ expires_at: expiresAt });
    return (await insert.returning('id').executeTakeFirstOrThrow()).id;
  }

  async append(id: number, part: string, jobs: StoredJob[]): Promise<void> {
    await this.#db
      .insertInto('batches')
      .values({ set_id: id, part, jobs: pack(jobs) })
      .execute();
  }

  async finish({ id, size, bytes, cautions }: JobSet): Promise<void> {
    const totals = { size, bytes, cautions: JSON.stringify(cautions) };
    await this.#db.updateTable('sets').set(totals).where('id', '=', id).execute();
  }

  /** A set that has been finished, and not yet erased. */
  async find(id: number): Promise<JobSet | undefined> {
    const sets = this.#db.selectFrom('sets').select(['size', 'bytes', 'cautions']);
    const {
      size = null,
      bytes = null,
      cautions = '{}',
    } = (await sets.where('id', '=', id).executeTakeFirst()) ?? {};
    return size === null ? undefined : { id, size, bytes, cautions: JSON.parse(cautions) };
  }

  async keepUntil(id: number, expiresAt: number): Promise<void> {
    await this.#db.updateTable('sets').set({ expires_at: expiresAt }).where('id', '=', id).execute();
  }

  async listParts(id: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('batches')
      .select('part')
      .distinct()
      .where('set_id', '=', id)
      .execute();
    return rows.map(({ part }) => part);
  }

  async *readBatches(id: number, { from = 0, part, backwards }: BatchRange = {}) {
    const next = this.#db
      .selectFrom('batches')
      .select(['id', 'part', 'jobs'])
      .where((eb) => eb.and({ set_id: id, part }))
      .orderBy('id', backwards ? 'desc' : 'asc')
      .limit(1);
    let last = backwards ? Number.MAX_SAFE_INTEGER : from - 1;
    for (
      let row;
      (row = await next.where('id', backwards ? '<' : '>', last).executeTakeFirst());
      last = row.id
    ) {
      const jobs = unpack(row.jobs);
      yield { number: row.id, part: row.part, jobs: backwards ? jobs.reverse() : jobs };
    }
  }

  /** A set at a time, so that no transaction is long. */
  async eraseExpired(): Promise<void> {
    const expired = this.#db.selectFrom('sets').select('id').where('expires_at', '<=', Date.now());
    for (const { id } of await expired.execute()) {
      await this.#db.transaction().execute(async (db) => {
        const erased = db.deleteFrom('sets').where('id', '=', id).where('expires_at', '<=', Date.now());
        if (!(await erased.returning('id').executeTakeFirst())) return;
        for (const table of ['batches', 'scans'] as const)
          await db.deleteFrom(table).where('set_id', '=', id).execute();
      });
    }
  }
}
