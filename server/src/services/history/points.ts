import type { Span } from '@queue-inspector/shared/contracts';
import type { PointStore } from '../../storage/history/point-store.ts';
import { type PointRow, tiers } from '../../storage/history/schema.ts';

/** A stored step of one queue. It spans from its first sample to its last. */
export interface Point extends Span, PointRow {
  stepMs: number;
}

/** Returns the points that overlap the span, oldest first. No two hold the same sample. */
export type ReadPoints = (span: Span, wantsFiner: (point: Point) => boolean) => Promise<Point[]>;

/** Reads one queue's points, each as fine as is asked for and still kept. `kept` ends now. */
export function createPointReader(store: PointStore, queue: number, kept: Span): ReadPoints {
  async function read(tier: number, { from, to }: Span): Promise<Point[]> {
    const { stepMs } = tiers[tier] ?? tiers[0];
    const rows = await store.list(queue, tier, Math.floor(from / stepMs), Math.floor(to / stepMs) + 1);
    // Format 1 kept no times, so its points span their whole step.
    return rows.map((row) => ({
      ...row,
      stepMs,
      from: row.step * stepMs + (row.first_ms ?? 0),
      to: Math.min(row.step * stepMs + (row.last_ms ?? stepMs - 1), kept.to),
    }));
  }

  return async (span, wantsFiner) => {
    const found: Point[] = [];
    async function refine(points: Point[]): Promise<void> {
      for (const point of points.filter(({ from, to }) => to >= span.from && from <= span.to)) {
        const parts = point.tier > 0 && wantsFiner(point) ? await read(point.tier - 1, point) : [];
        // Fewer samples if some were thinned away, and more if one has been recorded since the point was read.
        if (parts.reduce((sum, { samples }) => sum + samples, 0) >= point.samples) await refine(parts);
        else found.push(point);
      }
    }
    const stored = { from: Math.max(span.from, kept.from), to: Math.min(span.to, kept.to) };
    if (stored.from <= stored.to) await refine(await read(tiers.length - 1, stored));
    return found;
  };
}
