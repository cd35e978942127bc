import type { JobError, RunCounts, RunFigures } from '../ports/index.ts';

const RATE_WINDOW_MS = 10_000;
const MEMORY_MS = 180_000;
/** A share of fewer runs than this says little, so a slow queue's latest runs reach further back. */
const LATEST_RUNS = 50;
/** Longer than two of the slowest heartbeats. */
const CURRENT_MS = 25_000;
const SHORTEST_MS = 500;
/** Where some runs went unseen, it takes this many others to say that there were none of a kind. */
const ENOUGH_TO_RULE_OUT = 100;
const ERRORS_KEPT = 10;

/** A stretch of time in which every run that ended was seen. */
export interface RunSpan extends RunCounts {
  from: number;
  to: number;
  /** How many failed jobs the library deleted. Null if that cannot be told. */
  discarded: number | null;
  /** How many of the failed runs are of a job that had failed already, with no success in between. */
  repeats?: number;
  /** The counts that are good enough for a verdict, but are not to be shown as a rate. */
  estimated?: (keyof RunCounts)[];
  /** Some of its runs may be another queue's. */
  isShared?: boolean;
}

export const unseenRuns: RunFigures = {
  rates: { completed: null, failed: null },
  discarding: null,
  sampledShare: null,
  runs: null,
};

/** The time of the latest failure, from a stored one if it is the same: a span's end is only near it. */
export function pickNewest(stored: number | null = null, counted: number | null = null): number | null {
  return counted !== null && counted > (stored ?? 0) + RATE_WINDOW_MS ? counted : stored;
}

const runsIn = ({ completed, failed }: RunCounts) => completed + failed;
const rounded = (value: number) => Number(value.toPrecision(3));

function sumRuns(spans: RunSpan[]): RunCounts {
  const sum = { completed: 0, failed: 0 };
  for (const { completed, failed } of spans) {
    sum.completed += completed;
    sum.failed += failed;
  }
  return sum;
}

/** What the spans hold of the time after `from`. Within one span, runs are taken to be spread evenly. */
function totalsSince(spans: RunSpan[], from: number) {
  const totals = { completed: 0, failed: 0, discarded: 0, seenMs: 0 };
  for (const span of spans) {
    const share = span.from >= from ? 1 : (span.to - from) / (span.to - span.from);
    totals.completed += span.completed * share;
    totals.failed += span.failed * share;
    totals.discarded += (span.discarded ?? 0) * share;
    totals.seenMs += (span.to - span.from) * share;
  }
  return totals;
}

/** Turns what an adapter sees of one queue's runs into the figures that everything else reads. */
export class RunMeter {
  #spans: RunSpan[] = [];
  #errors: JobError[] = [];
  #startedAt: number | undefined;
  #failedInARow = 0;
  #lastRunAt: number | null = null;
  #lastFailureAt: number | null = null;

  get lastFailureAt(): number | null {
    return this.#lastFailureAt;
  }

  /** The latest errors, oldest first. */
  get errors(): JobError[] {
    return this.#errors;
  }

  /** Spans come in order. Time between two of them went unseen. */
  add(span: RunSpan): void {
    this.#startedAt ??= span.from;
    const last = this.#spans.at(-1);
    const extendsLull = last && last.to === span.from && runsIn(last) + runsIn(span) === 0;
    if (extendsLull) last.to = span.to;
    else this.#spans.push({ ...span });

    const { failed, repeats = 0 } = span;
    const inARow = Math.max(this.#failedInARow + failed - repeats, Math.min(failed, 1));
    // An estimate can be a fraction of a run.
    this.#failedInARow = span.completed >= 0.5 ? 0 : inARow;
    if (runsIn(span) >= 0.5) this.#lastRunAt = span.to;
    if (span.failed >= 0.5) this.#lastFailureAt = span.to;
  }

  addErrors(errors: JobError[]): void {
    if (errors.length > 0) this.#errors = [...this.#errors, ...errors].slice(-ERRORS_KEPT);
  }

  read(now: number): RunFigures {
    const end = this.#spans.at(-1)?.to ?? now;
    const latest = this.#latest(end);
    this.#spans = this.#spans.filter((span) => span.to > end - MEMORY_MS || latest.includes(span));
    const isCurrent = now - end <= CURRENT_MS;
    return {
      ...(isCurrent ? this.#rates(end) : unseenRuns),
      runs: {
        latest: sumRuns(latest),
        lastMinutes: sumRuns(this.#spans.filter(({ to }) => to > now - MEMORY_MS)),
        failedInARow: this.#failedInARow,
        lastRunAt: this.#lastRunAt,
        lastFailureAt: this.#lastFailureAt,
        watchedMs: isCurrent ? Math.min(end - (this.#startedAt ?? end), RATE_WINDOW_MS) : 0,
        isEstimate: latest.some(({ isShared }) => isShared),
      },
    };
  }

  #latest(end: number): RunSpan[] {
    const latest: RunSpan[] = [];
    let runs = 0;
    for (const span of this.#spans.toReversed()) {
      if (runs >= LATEST_RUNS && span.to <= end - RATE_WINDOW_MS) break;
      if (runsIn(span) > 0) latest.push(span);
      runs += runsIn(span);
    }
    return latest;
  }

  #rates(end: number): Omit<RunFigures, 'runs'> {
    const from = Math.max(end - RATE_WINDOW_MS, this.#startedAt ?? end);
    const spans = this.#spans.filter(({ to }) => to > from);
    const totals = totalsSince(spans, from);
    if (end - from < SHORTEST_MS || totals.seenMs === 0) return unseenRuns;

    const sampledShare = Math.max(Math.round((100 * totals.seenMs) / (end - from)), 1) / 100;
    const canRuleOut = sampledShare === 1 || runsIn(totals) >= ENOUGH_TO_RULE_OUT;
    const toRate = (kind: keyof RunCounts) =>
      spans.some(({ estimated }) => estimated?.includes(kind)) || (totals[kind] === 0 && !canRuleOut)
        ? null
        : rounded((1000 * totals[kind]) / totals.seenMs);
    const rates = { completed: toRate('completed'), failed: toRate('failed') };

    // A queue that drops a failure every minute is still dropping them in between.
    const lately = totals.discarded > 0 ? totals : this.#totalsInMemory(end);
    const isKnown = rates.failed !== null && spans.every(({ discarded }) => discarded !== null);
    const none = isKnown ? 0 : null;
    const discarding = lately.discarded > 0 ? rounded((1000 * lately.discarded) / lately.seenMs) : none;
    return { rates, sampledShare, discarding };
  }

  #totalsInMemory(end: number) {
    const from = end - MEMORY_MS;
    return totalsSince(
      this.#spans.filter(({ to }) => to > from),
      from,
    );
  }
}
