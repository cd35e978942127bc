import type { Candidate } from '@queue-inspector/shared/adapters';
import { type Caution, InspectorError } from '@queue-inspector/shared/contracts';
import { onDisk } from '../copies/disk-size.ts';
import { type Database, openDatabase, type Schema } from '../sqlite/database.ts';
import { DAY, HOUR } from '../../lib/time.ts';

const schema: Schema = {
  file: 'scans.sqlite',
  synchronous: 'NORMAL',
  shrinks: true,
  migrations: [
    `CREATE TABLE sets (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       question TEXT NOT NULL,
       before INTEGER NOT NULL,
       size INTEGER,
       expires_at INTEGER NOT NULL,
       held_until INTEGER NOT NULL DEFAULT 0,
       erased INTEGER NOT NULL DEFAULT FALSE
     ) STRICT;
     CREATE INDEX sets_by_question ON sets (question, before);
     CREATE TABLE batches (
       id INTEGER PRIMARY KEY,
       set_id INTEGER NOT NULL,
       state TEXT NOT NULL,
       jobs TEXT NOT NULL
     ) STRICT;
     CREATE INDEX batches_by_set ON batches (set_id);`,
    `ALTER TABLE sets ADD COLUMN bytes INTEGER;
     ALTER TABLE sets ADD COLUMN cautions TEXT NOT NULL DEFAULT '{}';`,
  ],
};

const KEPT_MS = HOUR;
/** How long an unfinished operation can be continued. */
const HELD_MS = DAY;
/** An erased set is remembered for longer, so that its `before` is refused rather than taken as any time. */
const REMEMBERED_MS = 30 * DAY;
const BATCH_SIZE = 1000;

export interface Batch {
  state: string;
  jobs: Candidate[];
}

/** Of the jobs that have no skipReason. */
export interface Totals {
  /** The room that their copies would take on disk. Null if not all were measured; `cautions` may then lack some. */
  bytes: number | null;
  cautions: Partial<Record<Caution, number>>;
}

export interface FrozenSet extends Totals {
  id: number;
  size: number;
}

type SetRow = Omit<FrozenSet, 'cautions'> & { cautions: string };

const toSet = ({ id, size, bytes, cautions }: SetRow): FrozenSet => ({
  id,
  size,
  bytes,
  cautions: JSON.parse(cautions),
});

export function addToTotals(totals: Totals, jobs: Candidate[]): void {
  for (const { skipReason, caution, bytes } of jobs) {
    if (skipReason) continue;
    if (caution) totals.cautions[caution] = (totals.cautions[caution] ?? 0) + 1;
    if (totals.bytes !== null) totals.bytes = bytes === undefined ? null : totals.bytes + onDisk(bytes);
  }
}

type Column<Field extends keyof Candidate> = (Candidate[Field] | null)[];
/** A batch that an earlier release stored has only the first three. */
type Packed = [string[], string[], Column<'skipReason'>, Column<'bytes'>?, Column<'caution'>?];

/** As a column for each field, which takes half the room and time of a list of jobs. */
function pack(jobs: Candidate[]): string {
  const columnOf = (field: keyof Candidate) =>
    jobs.some((job) => job[field] !== undefined) ? jobs.map((job) => job[field]) : [];
  return JSON.stringify((['id', 'version', 'skipReason', 'bytes', 'caution'] as const).map(columnOf));
}

function unpack(packed: string): Candidate[] {
  const [ids, versions, skipReasons, sizes = [], cautions = []]: Packed = JSON.parse(packed);
  return ids.map((id, index) => ({
    id,
    version: versions[index] ?? '',
    skipReason: skipReasons[index] ?? undefined,
    bytes: sizes[index] ?? undefined,
    caution: cautions[index] ?? undefined,
  }));
}

async function* inFullBatches(slices: AsyncIterable<Batch>): AsyncIterable<Batch> {
  let open: Batch = { state: '', jobs: [] };
  for await (const { state, jobs } of slices) {
    for (const job of jobs) {
      if (open.state !== state || open.jobs.length === BATCH_SIZE) {
        if (open.jobs.length > 0) yield open;
        open = { state, jobs: [] };
      }
      open.jobs.push(job);
    }
  }
  if (open.jobs.length > 0) yield open;
}

/** The exact jobs that were counted for an operator, kept on disk until the action that follows. */
export class FrozenSets {
  readonly #db: Database;

  constructor(dataDir: string) {
    this.#db = openDatabase(dataDir, schema);
  }

  async freeze(question: string, before: number, slices: AsyncIterable<Batch>): Promise<FrozenSet> {
    const { lastInsertRowid } = this.#db
      .prepare('INSERT INTO sets (question, before, expires_at) VALUES (?, ?, ?)')
      .run(question, before, Date.now() + KEPT_MS);
    const set: FrozenSet = { id: Number(lastInsertRowid), size: 0, bytes: 0, cautions: {} };
    const insert = this.#db.prepare('INSERT INTO batches (set_id, state, jobs) VALUES (?, ?, ?)');
    for await (const { state, jobs } of inFullBatches(slices)) {
      insert.run(set.id, state, pack(jobs));
      set.size += jobs.length;
      addToTotals(set, jobs);
    }
    this.#db
      .prepare('UPDATE sets SET size = @size, bytes = @bytes, cautions = @cautions WHERE id = @id')
      .run({ ...set, cautions: JSON.stringify(set.cautions) });
    return set;
  }

  /** The latest set that was frozen for this question and time. */
  find(question: string, before: number): FrozenSet | undefined {
    const set = this.#db
      .prepare<[string, number], SetRow & { expiresAt: number }>(
        `SELECT id, size, bytes, cautions, expires_at AS expiresAt FROM sets
         WHERE question = ? AND before = ? AND size IS NOT NULL ORDER BY id DESC LIMIT 1`,
      )
      .get(question, before);
    if (!set || set.expiresAt > Date.now()) return set && toSet(set);
    throw new InspectorError('preview_expired', 'That count is over an hour old. Count the jobs again.');
  }

  get(id: number | undefined): FrozenSet | undefined {
    const set = this.#db
      .prepare<[number], SetRow>('SELECT id, size, bytes, cautions FROM sets WHERE id = ? AND NOT erased')
      .get(id ?? 0);
    return set && toSet(set);
  }

  hold({ id }: FrozenSet): void {
    this.#db.prepare('UPDATE sets SET held_until = ? WHERE id = ?').run(Date.now() + HELD_MS, id);
  }

  statesOf({ id }: FrozenSet): string[] {
    return this.#db
      .prepare<[number], string>('SELECT DISTINCT state FROM batches WHERE set_id = ?')
      .pluck()
      .all(id);
  }

  /** Its jobs in order, but for the first `passed`. */
  *batches({ id }: FrozenSet, passed = 0): Iterable<Batch> {
    const next = this.#db.prepare<[number, number], { id: number; state: string; jobs: string }>(
      'SELECT id, state, jobs FROM batches WHERE set_id = ? AND id > ? ORDER BY id LIMIT 1',
    );
    for (let row = next.get(id, 0); row; row = next.get(id, row.id)) {
      const jobs = unpack(row.jobs);
      passed -= jobs.splice(0, passed).length;
      yield { state: row.state, jobs };
    }
  }

  eraseExpired(now = Date.now()): void {
    const expired = 'SELECT id FROM sets WHERE NOT erased AND max(expires_at, held_until) <= @now';
    this.#db.transaction(() => {
      this.#db.prepare(`DELETE FROM batches WHERE set_id IN (${expired})`).run({ now });
      this.#db.prepare(`UPDATE sets SET erased = TRUE WHERE id IN (${expired})`).run({ now });
      this.#db.prepare('DELETE FROM sets WHERE erased AND expires_at < ?').run(now - REMEMBERED_MS);
    })();
  }

  close(): void {
    this.#db.close();
  }
}
