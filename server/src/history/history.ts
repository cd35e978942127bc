import {
  type History as Answer,
  type HistoryQuery,
  InspectorError,
  type QueueLabel,
  type RecordedCauses,
  type Sparklines,
  type VerdictChange,
} from '@queue-inspector/shared/contracts';
import type { Audit } from '../ledger/audit.ts';
import type { Database } from '../store/database.ts';
import { HOUR, SECOND } from '../time.ts';
import { depths, type Figure, RATE_SCALE, rates, tiers } from './schema.ts';

const MOST_STEPS = 360;
export const MOST_EVENTS = 200;
export const MOST_VERDICTS = 2000;
const SPARKLINE = { stepMs: 30 * SECOND, steps: 30 };

/** Reads what the recorder has stored. */
export class History {
  readonly #db: Database;
  readonly #audit: Audit;
  readonly #keptMs: number;
  #sparklines: Sparklines | undefined;

  constructor(db: Database, audit: Audit, keptMs: number) {
    this.#db = db;
    this.#audit = audit;
    this.#keptMs = keptMs;
  }

  queues(): QueueLabel[] {
    return this.#db
      .prepare<[], string>('SELECT label FROM queues')
      .pluck()
      .all()
      .map((label) => JSON.parse(label));
  }

  /** `known` stands in for a queue that has not been recorded yet. */
  read(queueId: string, query: Partial<HistoryQuery>, known?: QueueLabel): Answer {
    const { to = Date.now(), from = to - HOUR } = query;
    if (!(from < to)) throw new InspectorError('invalid_request', '`from` must be earlier than `to`.');
    const row = this.#db
      .prepare<[string], { no: number; label: string }>('SELECT no, label FROM queues WHERE id = ?')
      .get(queueId);
    const label: QueueLabel | undefined = row ? JSON.parse(row.label) : known;
    if (!label) throw new InspectorError('queue_not_found', 'There is no history of a queue with that id.');
    const range = { queue: row?.no ?? 0, from, to };
    return {
      queue: label,
      ...this.#series(range),
      verdicts: this.#verdicts(range),
      operations: this.#audit.list({ queue: queueId, from, to, limit: MOST_EVENTS }).entries.reverse(),
      causes: this.#causes(range),
    };
  }

  /** When the queue was last recorded as starting to do anything but be paused. */
  lastRunningAt(queueId: string): number {
    const latest = `SELECT at FROM verdicts JOIN queues ON no = queue WHERE id = ? AND kind NOT IN ('paused', 'unknown') ORDER BY at DESC LIMIT 1`;
    return this.#db.prepare<[string], number>(latest).pluck().get(queueId) ?? 0;
  }

  sparklines(): Sparklines {
    const { stepMs, steps } = SPARKLINE;
    const from = (Math.floor(Date.now() / stepMs) - steps) * stepMs;
    if (this.#sparklines?.from === from) return this.#sparklines;

    const [{ stepMs: storedMs }] = tiers;
    const rows = this.#db
      .prepare<[number, number], [string, number, number | null, number | null]>(
        'SELECT id, step, backlog, failedPerSecond FROM points JOIN queues ON no = queue WHERE tier = 0 AND step >= ? AND step < ?',
      )
      .raw()
      .iterate(from / storedMs, (from + steps * stepMs) / storedMs);
    const lines: Sparklines = { from, stepMs, backlogs: {}, failures: {} };
    for (const [id, step, backlog, failed] of rows) {
      const index = Math.floor((step * storedMs - from) / stepMs);
      const keepHighest = (byQueue: Sparklines['backlogs'], value: number | null) => {
        const line = (byQueue[id] ??= Array<number | null>(steps).fill(null));
        if (value !== null) line[index] = Math.max(line[index] ?? 0, value);
      };
      keepHighest(lines.backlogs, backlog);
      if (failed) keepHighest(lines.failures, failed / RATE_SCALE);
    }
    return (this.#sparklines = lines);
  }

  #series({ queue, from, to }: Range): Pick<Answer, 'from' | 'stepMs' | 'series'> {
    const now = Date.now();
    const tier = tiers.findIndex(({ keptMs }) => now - from <= keptMs);
    const { stepMs: storedMs } = tiers[tier] ?? tiers[0];
    const stepMs = Math.ceil((to - from) / storedMs / MOST_STEPS) * storedMs;
    const start = Math.floor(from / stepMs) * stepMs;
    const rows = this.#db
      .prepare<[object], Record<Figure | 'place', number | null>>(
        `WITH RECURSIVE steps (step) AS (SELECT CAST(@first AS INTEGER) UNION ALL SELECT step + 1 FROM steps WHERE step < @last)
         SELECT CAST((step * @storedMs - @start) / @stepMs AS INTEGER) AS place,
           ${depths.map((name) => `max(${name}) AS ${name}`).join()},
           ${rates.map((name) => `round(avg(${name})) / ${RATE_SCALE} AS ${name}`).join()}
         FROM steps CROSS JOIN points USING (step) WHERE tier = @tier AND queue = @queue GROUP BY place`,
      )
      .all({
        queue,
        tier,
        start,
        stepMs,
        storedMs,
        first: Math.floor(Math.max(start, now - this.#keptMs) / storedMs),
        last: Math.floor(Math.min(to, now) / storedMs),
      });

    const byPlace = new Map(rows.map((row) => [row.place, row]));
    const length = Math.floor((to - start) / stepMs) + 1;
    const lineOf = (name: Figure) => [
      name,
      Array.from({ length }, (_, place) => byPlace.get(place)?.[name] ?? null),
    ];
    return { from: start, stepMs, series: Object.fromEntries([...depths, ...rates].map(lineOf)) };
  }

  #verdicts(range: Range): VerdictChange[] {
    return this.#db
      .prepare<[object], VerdictChange>(
        `SELECT at, kind, text FROM verdicts WHERE queue = @queue AND at <= @to
           AND at >= coalesce((SELECT max(at) FROM verdicts WHERE queue = @queue AND at <= @from), 0)
         ORDER BY at DESC, rowid DESC LIMIT ${MOST_VERDICTS}`,
      )
      .all(range)
      .reverse();
  }

  #causes(range: Range): RecordedCauses[] {
    return this.#db
      .prepare<[object], string>(
        `SELECT body FROM causes WHERE queue = @queue AND at BETWEEN @from AND @to ORDER BY at DESC LIMIT ${MOST_EVENTS}`,
      )
      .pluck()
      .all(range)
      .reverse()
      .map((body) => JSON.parse(body));
  }
}

interface Range {
  queue: number;
  from: number;
  to: number;
}
