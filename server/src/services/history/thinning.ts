import { badVerdicts, type Span } from '@queue-inspector/shared/contracts';
import type { Audit } from '../ledger/audit.ts';
import { type Database, prepared } from '../../storage/sqlite/database.ts';
import { MINUTE } from '../../lib/time.ts';
import { tiers } from '../../storage/history/schema.ts';

/** A console that was off for weeks has much to drop, and must not stall over it. */
const STEPS_AT_ONCE = 30;
/** A coarse step keeps all its finer ones or none. */
const BLOCK_MS = tiers[2].stepMs;
const MARGIN_MS = 15 * MINUTE;

const IS_BAD = `IN (${badVerdicts.map((kind) => `'${kind}'`).join()})`;
const CHANGES = 'SELECT 1 FROM verdicts WHERE queue = no AND at BETWEEN @from AND @to';

// A queue can be stuck for a month, so the finest steps are kept only where its trouble begins or ends.
const QUEUES_TO_KEEP = `
  SELECT json_group_array(no) FROM queues
  WHERE id IN (SELECT value FROM json_each(@actedOn))
    OR EXISTS (${CHANGES} AND kind ${IS_BAD})
    OR ((SELECT kind FROM verdicts WHERE queue = no AND at < @from ORDER BY at DESC, rowid DESC LIMIT 1) ${IS_BAD}
      AND (@tier > 0 OR EXISTS (${CHANGES})))`;

/** Drops fine steps as they age, except around bad verdicts and actions, and all steps when they expire. */
export class Thinning {
  readonly #db: Database;
  readonly #audit: Pick<Audit, 'queuesActedOn'>;
  readonly #keptMs: number;
  /** By tier, the queues to keep in the block that is being thinned, as a JSON array. */
  readonly #keeping = new Map<number, { from: number; queues: string | undefined }>();

  constructor(db: Database, audit: Pick<Audit, 'queuesActedOn'>, keptMs: number) {
    this.#db = db;
    this.#audit = audit;
    this.#keptMs = keptMs;
  }

  run(now: number): void {
    for (const [tier, { stepMs, keptMs }] of tiers.entries()) {
      prepared(
        this.#db,
        `DELETE FROM points WHERE tier = @tier
           AND step < min(@before, (SELECT min(step) FROM points WHERE tier = @tier) + ${STEPS_AT_ONCE})`,
      ).run({ tier, before: Math.floor((now - this.#keptMs) / stepMs) });
      if (keptMs < this.#keptMs) this.#thin(tier, stepMs, Math.floor((now - keptMs - MINUTE) / stepMs));
    }
  }

  #thin(tier: number, stepMs: number, before: number): void {
    const first = prepared<number | null>(
      this.#db,
      `SELECT min(step) FROM points
       WHERE tier = @tier AND step >= coalesce((SELECT step FROM thinned WHERE tier = @tier), 0)`,
    )
      .pluck()
      .get({ tier });
    if (typeof first !== 'number' || first >= before) return;

    const from = Math.floor((first * stepMs) / BLOCK_MS) * BLOCK_MS;
    const end = Math.min(before, first + STEPS_AT_ONCE, (from + BLOCK_MS) / stepMs);
    prepared(
      this.#db,
      `DELETE FROM points WHERE tier = ? AND step >= ? AND step < ? AND queue NOT IN (SELECT value FROM json_each(?))`,
    ).run(tier, first, end, this.#queuesToKeep(tier, from));
    prepared(this.#db, 'REPLACE INTO thinned VALUES (?, ?)').run(tier, end);
  }

  #queuesToKeep(tier: number, from: number): string | undefined {
    const known = this.#keeping.get(tier);
    if (known?.from === from) return known.queues;
    const around: Span = { from: from - MARGIN_MS, to: from + BLOCK_MS + MARGIN_MS };
    const actedOn = JSON.stringify(this.#audit.queuesActedOn(around));
    const queues = prepared<string>(this.#db, QUEUES_TO_KEEP)
      .pluck()
      .get({ ...around, tier, actedOn });
    this.#keeping.set(tier, { from, queues });
    return queues;
  }
}
