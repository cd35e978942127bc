import { type CompiledQuery, type Kysely, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { toChunks } from '../sql/chunks.ts';
import { isIn } from '../sql/dialects.ts';
import {
  depths,
  type Figures,
  figures,
  GAP_MS,
  type HistoryTables,
  type PointRow,
  rates,
  tiers,
} from './schema.ts';

type Db = Kysely<HistoryTables>;

/** Writes all the rows or none. */
export async function inChunks<Row>(
  outer: Db,
  rows: Row[],
  write: (db: Db, chunk: Row[]) => Promise<unknown>,
): Promise<void> {
  if (rows.length === 0) return;
  await outer.transaction().execute(async (db) => {
    for (const chunk of toChunks(rows)) await write(db, chunk);
  });
}

/** In the order in which `add` gives their values. */
const columns = ['tier', 'step', 'queue', 'samples', 'first_ms', 'last_ms', 'has_gap', ...figures];
const blankRow = Object.fromEntries(columns.map((name) => [name, 0])) as Record<keyof PointRow, number>;

const highest = (name: string) =>
  `case when points."${name}" is null or excluded."${name}" > points."${name}" then excluded."${name}" else points."${name}" end`;
const mean = (name: string) =>
  `coalesce(round((points."${name}" * points.samples + excluded."${name}") / (points.samples + 1.0)), points."${name}", excluded."${name}")`;

/** How a point takes in one more sample of its step. */
const merged = Object.fromEntries(
  Object.entries<string>({
    samples: 'points.samples + 1',
    first_ms: 'case when excluded.first_ms < points.first_ms then excluded.first_ms else points.first_ms end',
    last_ms: 'case when excluded.last_ms > points.last_ms then excluded.last_ms else points.last_ms end',
    has_gap: `case when excluded.first_ms - points.last_ms > ${GAP_MS} then 1 else points.has_gap end`,
    ...Object.fromEntries([
      ...depths.map((name) => [name, highest(name)]),
      ...rates.map((name) => [name, mean(name)]),
    ]),
  }).map(([name, text]) => [name, sql.raw<number>(text)]),
);

/** The figures of each queue in each step of each tier. A range of steps leaves out its end. */
export class PointStore {
  readonly #db: Db;
  /** By their number of rows. Building them anew would take longer than running them. */
  readonly #upserts = new LRUCache<number, CompiledQuery>({
    max: 4,
    memoMethod: (rows) =>
      this.#db
        .insertInto('points')
        .values(Array<PointRow>(rows).fill(blankRow))
        .onConflict((row) => row.columns(['tier', 'step', 'queue']).doUpdateSet(merged))
        .compile(),
  });

  constructor(db: Db) {
    this.#db = db;
  }

  /** Merges each sample into the point of its step, in every tier. */
  add(at: number, samples: (Figures & { queue: number })[]): Promise<void> {
    return inChunks(this.#db, samples, (db, chunk) => {
      const parameters: (number | null)[] = [];
      for (const [tier, { stepMs }] of tiers.entries()) {
        for (const sample of chunk) {
          parameters.push(tier, Math.floor(at / stepMs), sample.queue, 1, at % stepMs, at % stepMs, 0);
          for (const name of figures) parameters.push(sample[name]);
        }
      }
      return db.executeQuery({ ...this.#upserts.memo(tiers.length * chunk.length), parameters });
    });
  }

  /** Names each step, since time leads the key and a range would walk the rows of all queues. */
  list(queue: number, tier: number, first: number, end: number): Promise<PointRow[]> {
    const steps = Array.from({ length: end - first }, (_, index) => first + index);
    const own = this.#inTier(tier).where('queue', '=', queue).where(isIn('step', steps));
    return own.selectAll().orderBy('step').execute();
  }

  /** Each queue's highest backlog and failure rate in these steps. */
  listPeaks(tier: number, first: number, end: number) {
    return this.#inTier(tier)
      .where('step', '>=', first)
      .where('step', '<', end)
      .select(({ fn }) => ['queue', fn.max('backlog').as('backlog'), fn.max('failedPerSecond').as('failed')])
      .groupBy('queue')
      .execute();
  }

  /** The tier's oldest step, or the oldest that has not been thinned. */
  async findFirstStep(tier: number, isUnthinned = false): Promise<number | undefined> {
    const thinned = this.#db.selectFrom('thinned').select('step').where('tier', '=', tier);
    const from = (isUnthinned && (await thinned.executeTakeFirst())?.step) || 0;
    const first = this.#inTier(tier).select('step').where('step', '>=', from).orderBy('step').limit(1);
    return (await first.executeTakeFirst())?.step;
  }

  async deleteBefore(tier: number, end: number): Promise<void> {
    await this.#db.deleteFrom('points').where('tier', '=', tier).where('step', '<', end).execute();
  }

  /** Deletes these steps of all queues but those `kept`, and notes that the tier is thinned up to their end. */
  thin(tier: number, first: number, end: number, kept: number[]): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      const steps = db
        .deleteFrom('points')
        .where('tier', '=', tier)
        .where('step', '>=', first)
        .where('step', '<', end);
      await steps.where((eb) => eb.not(isIn('queue', kept))).execute();
      const mark = db.insertInto('thinned').values({ tier, step: end });
      await mark.onConflict((row) => row.column('tier').doUpdateSet({ step: end })).execute();
    });
  }

  #inTier(tier: number) {
    return this.#db.selectFrom('points').where('tier', '=', tier);
  }
}
