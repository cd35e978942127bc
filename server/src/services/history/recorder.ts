import { backends } from '@queue-inspector/shared/backends';
import type {
  Causes,
  Queue,
  QueueLabel,
  RecordedCauses,
  Snapshot,
  Verdict,
} from '@queue-inspector/shared/contracts';
import type { Audit } from '../ledger/audit.ts';
import { countBacklog, toRedisTime, sumWholeCounts } from '../queues/figures.ts';
import type { Database } from '../../storage/sqlite/database.ts';
import { HOUR, SECOND } from '../../lib/time.ts';
import {
  depths,
  type Figure,
  figures,
  GAP_MS,
  RATE_SCALE,
  rates,
  tiers,
} from '../../storage/history/schema.ts';
import { Thinning } from './thinning.ts';

/** Twice in the finest step, so that samples whose beat drifts leave no step empty. */
const INTERVAL_MS = tiers[0].stepMs / 2 - SECOND;
const CAUSES_KEPT = 10;

const ADD_POINT = `
  INSERT INTO points VALUES (?, ?, ?, 1, ${figures.map(() => '?').join()}, ?, ?, 0)
  ON CONFLICT DO UPDATE SET samples = samples + 1,
    first_ms = min(first_ms, excluded.first_ms),
    last_ms = max(last_ms, excluded.last_ms),
    has_gap = has_gap OR excluded.first_ms - last_ms > ${GAP_MS},
    ${depths.map((name) => `${name} = coalesce(max(${name}, excluded.${name}), ${name}, excluded.${name})`).join()},
    ${rates.map((name) => `${name} = coalesce(round((${name} * samples + excluded.${name}) / (samples + 1.0)), ${name}, excluded.${name})`).join()}`;

function figuresOf(queue: Queue, now: number): Record<Figure, number | null> {
  const { counters } = backends[queue.backend];
  const backlog = countBacklog(queue);
  const scaled = (rate: number | null) => (rate === null ? null : Math.round(rate * RATE_SCALE));
  const emptyAge = backlog === 0 ? 0 : null;
  return {
    backlog,
    active: queue.counts.active,
    delayed: sumWholeCounts(queue, counters.delayed),
    retrying: queue.retrying,
    failed: sumWholeCounts(queue, counters.failed),
    oldestAgeMs:
      queue.oldestWaitingAt === null ? emptyAge : Math.max(Math.round(now - queue.oldestWaitingAt), 0),
    completedPerSecond: scaled(queue.rates.completed),
    failedPerSecond: scaled(queue.rates.failed),
  };
}

/** The failed and retrying jobs, of which a look at the causes may read only some. */
function countFailures(queue: Queue | undefined): number | undefined {
  if (!queue || queue.retrying === null) return undefined;
  const failed = sumWholeCounts(queue, backends[queue.backend].counters.failed);
  return failed === null ? undefined : failed + queue.retrying;
}

/** A queue that goes between these two all day has nothing to tell a post-mortem. */
const isCalm = (kind: Verdict['kind'] | undefined) => kind === 'idle' || kind === 'flowing';

/** Stores samples, changes of verdict and the causes of failures, and drops them when they are old. */
export class Recorder {
  readonly #db: Database;
  readonly #keptMs: number;
  readonly #thinning: Thinning;
  #known = new Map<string, { no: number; kind?: Verdict['kind'] }>();
  #queues: Queue[] = [];
  #recordedAt = 0;
  #tidiedAt = 0;

  constructor(db: Database, audit: Pick<Audit, 'queuesActedOn'>, keptMs: number) {
    this.#db = db;
    this.#keptMs = keptMs;
    this.#thinning = new Thinning(db, audit, keptMs);
  }

  record(snapshot: Snapshot): void {
    const { queues, sampledAt: now } = snapshot;
    this.#queues = queues;
    const isDue = Math.abs(now - this.#recordedAt) >= INTERVAL_MS;
    try {
      this.#db
        .transaction(() => {
          if (Math.abs(now - this.#tidiedAt) >= HOUR) this.#tidy(now);
          for (const queue of queues) this.#recordVerdict(queue, now);
          if (isDue) this.#recordPoints(snapshot);
        })
        .immediate();
    } catch (error) {
      // What it remembers may have been rolled back.
      this.#known.clear();
      throw error;
    }
  }

  recordCauses(queue: QueueLabel, { causes, failures }: Causes, whole: boolean): void {
    const at = Date.now();
    const kept = causes
      .slice(0, CAUSES_KEPT)
      .map(({ id, pattern, count, share }) => ({ id, pattern, count, share }));
    const total = whole ? failures : countFailures(this.#queues.find(({ id }) => id === queue.id));
    const body: RecordedCauses = { at, failures, whole, total, causes: kept };
    if (failures > 0)
      this.#db
        .prepare('INSERT INTO causes VALUES (?, ?, ?)')
        .run(this.#entryOf(queue, at).no, at, JSON.stringify(body));
  }

  #entryOf({ id, connection, backend, prefix, name }: QueueLabel, now: number) {
    let known = this.#known.get(id);
    if (known) return known;
    const no = this.#db
      .prepare<unknown[], number>(
        'INSERT INTO queues VALUES (NULL, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at RETURNING no',
      )
      .pluck()
      .get(id, JSON.stringify({ id, connection, backend, prefix, name }), now);
    const latest = 'SELECT kind FROM verdicts WHERE queue = ? ORDER BY at DESC, rowid DESC LIMIT 1';
    known = { no: no ?? 0, kind: this.#db.prepare<unknown[], Verdict['kind']>(latest).pluck().get(no) };
    this.#known.set(id, known);
    return known;
  }

  #recordVerdict(queue: Queue, now: number): void {
    const known = this.#entryOf(queue, now);
    const { kind, text } = queue.verdict;
    if (kind === known.kind || (isCalm(kind) && isCalm(known.kind))) return;
    this.#db.prepare('INSERT INTO verdicts VALUES (?, ?, ?, ?)').run(known.no, now, kind, text);
    known.kind = kind;
  }

  #recordPoints(snapshot: Snapshot): void {
    const { queues, sampledAt: now } = snapshot;
    const add = this.#db.prepare(ADD_POINT);
    for (const queue of queues.filter(({ stale }) => !stale)) {
      const values = figuresOf(queue, toRedisTime(snapshot, queue));
      const row = [this.#entryOf(queue, now).no, ...figures.map((name) => values[name])];
      for (const [tier, { stepMs }] of tiers.entries())
        add.run(tier, Math.floor(now / stepMs), row, now % stepMs, now % stepMs);
    }
    this.#thinning.run(now);
    this.#recordedAt = now;
  }

  #tidy(now: number): void {
    const before = now - this.#keptMs;
    // The verdict in force is kept however old it is.
    this.#db
      .prepare(
        'DELETE FROM verdicts WHERE at < ? AND rowid NOT IN (SELECT max(rowid) FROM verdicts GROUP BY queue)',
      )
      .run(before);
    this.#db.prepare('DELETE FROM causes WHERE at < ?').run(before);
    this.#db
      .prepare('DELETE FROM verdicts WHERE queue IN (SELECT no FROM queues WHERE seen_at < ?)')
      .run(before - HOUR);
    this.#db.prepare('DELETE FROM queues WHERE seen_at < ?').run(before - HOUR);
    // Each queue that is still there is then noted as seen.
    this.#known = new Map();
    this.#tidiedAt = now;
  }
}
