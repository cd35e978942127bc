import {
  type History as Answer,
  type HistoryQuery,
  InspectorError,
  limits,
  type QueueLabel,
  type RecordedCauses,
  type Span,
  type Sparklines,
  type VerdictChange,
} from '@queue-inspector/shared/contracts';
import type { Audit } from '../ledger/audit.ts';
import type { Database } from '../../storage/sqlite/database.ts';
import { HOUR, SECOND } from '../../lib/time.ts';
import { Points } from './points.ts';
import { RATE_SCALE, tiers } from '../../storage/history/schema.ts';
import { readGaps, readSeries } from './series.ts';

const MOST_CAUSE_RECORDS = 200;
const MOST_VERDICTS = 2000;
const SPARKLINE = { stepMs: 30 * SECOND, steps: 30 };

const columns = { verdicts: 'at, kind, text', causes: 'body' };

interface Range extends Span {
  queue: number;
}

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
    const now = Date.now();
    const { to = now, from = to - HOUR } = query;
    if (!(from < to)) throw new InspectorError('invalid_request', '`from` must be earlier than `to`.');
    const row = this.#db
      .prepare<[string], { no: number; label: string }>('SELECT no, label FROM queues WHERE id = ?')
      .get(queueId);
    const label: QueueLabel | undefined = row ? JSON.parse(row.label) : known;
    if (!label) throw new InspectorError('queue_not_found', 'There is no history of a queue with that id.');
    const range = { queue: row?.no ?? 0, from, to };
    const points = new Points(this.#db, range.queue, { from: now - this.#keptMs, to: now });
    const gaps = readGaps(points, range, now);
    const verdicts = this.#verdicts(range, gaps, now);
    const operations = this.#operations({ ...range, queue: queueId });
    const causes = this.#causes(range);
    return {
      queue: label,
      ...readSeries(points, range),
      gaps,
      verdicts: verdicts.latest,
      operations: operations.latest,
      causes: causes.latest,
      leftOut: { verdicts: verdicts.leftOut, operations: operations.leftOut, causes: causes.leftOut },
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

  #operations(filter: Span & { queue: string }) {
    const { entries, nextCursor } = this.#audit.list({ ...filter, limit: limits.reportActionsPerQueue });
    return {
      latest: entries.reverse(),
      leftOut: nextCursor ? this.#audit.count(filter) - entries.length : 0,
    };
  }

  #verdicts(range: Range, [firstGap]: Span[], now: number) {
    const { latest, leftOut } = this.#readLatest<VerdictChange>('verdicts', range, MOST_VERDICTS);
    const earlier = this.#db
      .prepare<[object], VerdictChange>(
        'SELECT at, kind, text FROM verdicts WHERE queue = @queue AND at < @from ORDER BY at DESC, rowid DESC LIMIT 1',
      )
      .get(range);
    // One from before the range belongs to it only if it was seen to hold there.
    const firstSampledAt = firstGap?.from === range.from ? firstGap.to : range.from;
    const held = earlier && leftOut === 0 && firstSampledAt < (latest[0]?.at ?? Math.min(range.to, now));
    return { latest: held ? [earlier, ...latest] : latest, leftOut };
  }

  #causes(range: Range) {
    const { latest, leftOut } = this.#readLatest<{ body: string }>('causes', range, MOST_CAUSE_RECORDS);
    return { latest: latest.map(({ body }): RecordedCauses => JSON.parse(body)), leftOut };
  }

  /** Oldest first. */
  #readLatest<Row>(table: keyof typeof columns, range: Range, limit: number) {
    const rows = `FROM ${table} WHERE queue = @queue AND at BETWEEN @from AND @to`;
    const latest = this.#db
      .prepare<[object], Row>(`SELECT ${columns[table]} ${rows} ORDER BY at DESC, rowid DESC LIMIT ${limit}`)
      .all(range);
    const count = this.#db.prepare<[object], number>(`SELECT count(*) ${rows}`).pluck().get(range) ?? 0;
    return { latest: latest.reverse(), leftOut: Math.max(count - limit, 0) };
  }
}
