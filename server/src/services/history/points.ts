import type { Span } from '@queue-inspector/shared/contracts';
import { type Database, prepared } from '../../storage/sqlite/database.ts';
import { type Figure, figures, tiers } from '../../storage/history/schema.ts';

/** A stored step of one queue. It spans from its first sample to its last. */
export interface Point extends Span, Record<Figure, number | null> {
  tier: number;
  step: number;
  stepMs: number;
  samples: number;
  /** 1 if the samples have a gap between them, or may have. */
  hasGap: number;
}

// Format 1 kept no times, so its points span their whole step.
const POINTS = `
  WITH RECURSIVE steps (step) AS (SELECT CAST(@first AS INTEGER) UNION ALL SELECT step + 1 FROM steps WHERE step < @last)
  SELECT tier, step, @stepMs AS stepMs, samples, coalesce(has_gap, 1) AS hasGap, ${figures.join()},
    step * @stepMs + coalesce(first_ms, 0) AS "from",
    min(step * @stepMs + coalesce(last_ms, @stepMs - 1), @now) AS "to"
  FROM steps CROSS JOIN points USING (step) WHERE tier = @tier AND queue = @queue ORDER BY step`;

/** One queue's points, each as fine as is asked for and still kept. */
export class Points {
  readonly #db: Database;
  readonly #queue: number;
  readonly #kept: Span;

  /** `kept` ends now. */
  constructor(db: Database, queue: number, kept: Span) {
    this.#db = db;
    this.#queue = queue;
    this.#kept = kept;
  }

  /** Those that overlap the span, oldest first. No two hold the same sample. */
  overlapping(span: Span, wantsFiner: (point: Point) => boolean): Point[] {
    const refine = (point: Point): Point[] => {
      if (point.to < span.from || point.from > span.to) return [];
      const parts = point.tier > 0 && wantsFiner(point) && this.#readParts(point);
      return parts ? parts.flatMap(refine) : [point];
    };
    const stored = { from: Math.max(span.from, this.#kept.from), to: Math.min(span.to, this.#kept.to) };
    return stored.from <= stored.to ? this.#read(tiers.length - 1, stored).flatMap(refine) : [];
  }

  /** The next tier's points that make up this one, if all of them are still kept. */
  #readParts(point: Point): Point[] | undefined {
    const parts = this.#read(point.tier - 1, point);
    return parts.reduce((sum, { samples }) => sum + samples, 0) === point.samples ? parts : undefined;
  }

  #read(tier: number, { from, to }: Span): Point[] {
    const { stepMs } = tiers[tier] ?? tiers[0];
    const [first, last] = [from, to].map((at) => Math.floor(at / stepMs));
    const bindings = { queue: this.#queue, now: this.#kept.to, tier, stepMs, first, last };
    return prepared<Point>(this.#db, POINTS).all(bindings);
  }
}
