import { MINUTE, SECOND } from '../../lib/time.ts';

const SHORT_MS = 40 * SECOND;
const LONG_MS = 5 * MINUTE;
const SHORTEST_MS = 6 * SECOND;
/** Points that have left the short window are thinned to this. */
const THINNED_MS = 9 * SECOND;
const LEAST_CHANGE = 8;
const PARTS = 4;

interface Point {
  at: number;
  value: number;
}

const average = (points: Point[], part: keyof Point) =>
  points.reduce((sum, point) => sum + point[part], 0) / points.length;

/** How far a step from one point to the next strays from the rate, on average. */
function measureNoise(points: Point[], rate: number): number {
  const strays = points.map((point, index) => {
    const last = points[index - 1] ?? point;
    return { ...point, value: Math.abs(point.value - last.value - (rate * (point.at - last.at)) / SECOND) };
  });
  return average(strays, 'value');
}

/**
 * A trend has to hold through each quarter of the time, which neither a burst nor noise does. Its rate is the
 * middle one of the three steps between them.
 */
function rateOver(points: Point[]): number {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < PARTS || last.at - first.at < SHORTEST_MS) return 0;
  const parts = Array.from({ length: PARTS }, (_, index) =>
    points.slice(
      Math.round((index * points.length) / PARTS),
      Math.round(((index + 1) * points.length) / PARTS),
    ),
  ).map((part) => ({ at: average(part, 'at'), value: average(part, 'value') }));
  const rates = parts
    .flatMap((part, index) => {
      const next = parts[index + 1];
      return next ? ((next.value - part.value) / (next.at - part.at)) * SECOND : [];
    })
    .sort((a, b) => Math.abs(a) - Math.abs(b));

  const [least = 0, middle = 0] = rates;
  const change = (middle * (last.at - first.at)) / SECOND;
  const isSteady = rates.every((rate) => rate * middle > 0) && Math.abs(least) >= Math.abs(middle) / 4;
  return isSteady &&
    Math.abs(change) >= LEAST_CHANGE + 4 * measureNoise(points, middle) &&
    (last.value - first.value) * middle > 0
    ? middle
    : 0;
}

/** Whether one figure of a queue is rising or falling. */
export class Trend {
  #recent: Point[] = [];
  #earlier: Point[] = [];
  readonly #longMs: number;

  /** `restMs` is how far apart the points are meant to be, where that is long. */
  constructor(restMs = 0) {
    this.#longMs = Math.max(LONG_MS, (2 * PARTS + 2) * restMs);
  }

  add(at: number, value: number | null): void {
    if (value === null) [this.#recent, this.#earlier] = [[], []];
    if (value === null || at - (this.#recent.at(-1)?.at ?? 0) < SECOND / 2) return;
    const point = { at, value };
    this.#recent.push(point);
    if (at - (this.#earlier.at(-1)?.at ?? 0) >= THINNED_MS) this.#earlier.push(point);
    while (at - (this.#recent[0]?.at ?? at) > SHORT_MS) this.#recent.shift();
    while (at - (this.#earlier[0]?.at ?? at) > this.#longMs) this.#earlier.shift();
  }

  /** Change a second, or 0 where there is no trend. A slow one shows only over minutes. */
  get rate(): number {
    const [first, last] = [this.#earlier[0], this.#recent.at(-1)];
    if (this.#recent.every(({ value }) => value === first?.value) && last?.value === first?.value) return 0;
    return rateOver(this.#recent) || (this.#earlier.length > 2 * PARTS ? rateOver(this.#earlier) : 0);
  }
}
