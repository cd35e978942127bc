import type { CoarseSpan, History, Span } from '@queue-inspector/shared/contracts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/time.ts';
import type { Point, ReadPoints } from './points.ts';
import { depths, type Figure, GAP_MS, RATE_SCALE, rates } from '../../storage/history/schema.ts';

const MOST_STEPS = 360;

/** Each is a divisor or a multiple of every tier's step, so that a point never lies across two steps by halves. */
const stepSizes = [
  ...[10, 20, 30].map((count) => count * SECOND),
  ...[1, 3, 5, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
];

function chooseStep({ from, to }: Span): number {
  const leastMs = (to - from) / MOST_STEPS;
  return stepSizes.find((stepMs) => stepMs >= leastMs) ?? Math.ceil(leastMs / DAY) * DAY;
}

function highest(points: Point[], name: Figure): number | null {
  const known = points.flatMap((point) => point[name] ?? []);
  return known.length > 0 ? Math.max(...known) : null;
}

function mean(points: Point[], name: Figure): number | null {
  let [sum, samples] = [0, 0];
  for (const point of points.filter((each) => each[name] !== null)) {
    sum += (point[name] ?? 0) * point.samples;
    samples += point.samples;
  }
  return samples > 0 ? Math.round(sum / samples) / RATE_SCALE : null;
}

function joinNeighbours(spans: CoarseSpan[]): CoarseSpan[] {
  const joined: CoarseSpan[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    const continues = last?.stepMs === span.stepMs && last.isLeftOut === span.isLeftOut;
    if (continues && span.from - last.to <= GAP_MS) last.to = span.to;
    else joined.push(span);
  }
  return joined;
}

/** A point with a sample from outside the range is left out, since its peak may be that sample. */
export async function readSeries(
  readPoints: ReadPoints,
  range: Span,
): Promise<Pick<History, 'from' | 'stepMs' | 'series' | 'coarse' | 'unsurePeaks'>> {
  const isInside = ({ from, to }: Span) => from >= range.from && to <= range.to;
  const wantedMs = chooseStep(range);
  const found = await readPoints(range, (point) => point.stepMs > wantedMs || !isInside(point));
  const inside = found.filter(isInside);
  const finestMs = Math.min(...new Set(inside.map((point) => point.stepMs)));
  const stepMs = inside.length > 0 ? Math.max(wantedMs, finestMs) : wantedMs;

  const start = Math.floor(range.from / stepMs) * stepMs;
  const toIndex = (at: number) => Math.floor((at - start) / stepMs);
  const steps = Array.from({ length: toIndex(range.to) + 1 }, (): Point[] => []);
  for (const point of inside)
    for (const step of steps.slice(toIndex(point.from), toIndex(point.to) + 1)) step.push(point);
  const lines = [
    ...depths.map((name) => [name, steps.map((step) => highest(step, name))]),
    ...rates.map((name) => [name, steps.map((step) => mean(step, name))]),
  ];

  // The few seconds of a finest step are not worth a remark, nor is a step that only touches the range.
  const leftOut = found.filter(
    (point) => !isInside(point) && point.tier > 0 && point.to > range.from && point.from < range.to,
  );
  const unsurePeaks = depths.filter((name) => (highest(leftOut, name) ?? 0) > (highest(inside, name) ?? 0));
  const coarse = found
    .filter((point) => (isInside(point) ? point.stepMs > stepMs : leftOut.includes(point)))
    .map((point) => ({
      from: Math.max(point.from, range.from),
      to: Math.min(point.to, range.to),
      stepMs: point.stepMs,
      isLeftOut: !isInside(point),
    }));
  return {
    from: start,
    stepMs,
    series: Object.fromEntries(lines),
    coarse: joinNeighbours(coarse),
    unsurePeaks,
  };
}

/** From the samples' own times and not from the steps drawn, so that every range finds the same gaps. */
export async function readGaps(readPoints: ReadPoints, range: Span, now: number): Promise<Span[]> {
  const around = { from: range.from - GAP_MS, to: range.to + GAP_MS };
  const sampled = await readPoints(around, (point) => point.has_gap !== 0);
  const gaps: Span[] = [];
  let from = -Infinity;
  for (const next of [...sampled, { from: now, to: now }]) {
    const gap = { from: Math.max(from, range.from), to: Math.min(next.from, range.to) };
    if (next.from - from > GAP_MS && gap.from < gap.to) gaps.push(gap);
    from = next.to;
  }
  return gaps;
}
