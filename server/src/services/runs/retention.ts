import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Settings } from '../../config/settings.ts';
import { MINUTE } from '../../lib/time.ts';
import type { RunStore } from '../../storage/runs/run-store.ts';
import { tiers } from '../../storage/runs/schema.ts';
import { FAILURES_KEPT_MS } from './sources.ts';
import { StepTotals } from './totals.ts';

/** Of the cap: room for the write-ahead log, and for the write that follows a check. */
const RESERVED_BYTES = 24 * 2 ** 20;
/** The part of the room in which job types are safe from trails. Beyond it, they are merged early or dropped. */
const STEPS_SHARE = 1 / 3;
/** The newest steps of each tier, which go last. */
const STEPS_SPARED = 30;
const MERGES_AT_ONCE = 50;
const STEPS_MEASURED_MS = MINUTE;

/** Merges steps as they age, deletes what has expired, and keeps the store under its cap. */
export class Retention {
  readonly #store: RunStore;
  readonly #keptMs: number;
  readonly #roomBytes: number;
  #stepsMeasuredAt = -Infinity;

  constructor(store: RunStore, { historyMs, runsLimitBytes }: Settings) {
    this.#store = store;
    this.#keptMs = historyMs;
    this.#roomBytes = runsLimitBytes - RESERVED_BYTES;
  }

  /** Successes go first, and failures only when there are none left. */
  async makeRoom(): Promise<void> {
    while ((await this.#store.measure()).usedBytes > this.#roomBytes) {
      if (performance.now() - this.#stepsMeasuredAt > STEPS_MEASURED_MS) await this.#limitSteps();
      const hasDropped = await this.#store.write(
        async ({ trails }) => (await trails.dropOldest('successes')) || trails.dropOldest('failures'),
      );
      if (!hasDropped && !(await this.#thinSteps())) return;
      await nextTurn();
    }
  }

  async tidy(signal: AbortSignal, now = Date.now()): Promise<void> {
    const untilDone = async (some: () => Promise<boolean>) => {
      while (!signal.aborted && (await some())) await nextTurn();
    };
    await untilDone(() => this.#store.write(({ trails }) => trails.deleteFailures(now - FAILURES_KEPT_MS)));
    for (const [tier, { keptMs }] of tiers.entries())
      await untilDone(() => this.#mergeOldest(tier, now - Math.min(keptMs, this.#keptMs)));
    await this.#store.deleteSpans(now - Math.max(this.#keptMs, FAILURES_KEPT_MS));
    await this.makeRoom();
    // After the cap has been lowered.
    await untilDone(async () => {
      const { fileBytes, usedBytes } = await this.#store.measure();
      if (fileBytes === usedBytes || fileBytes <= this.#roomBytes + RESERVED_BYTES / 3) return false;
      await this.#store.shrink();
      return true;
    });
  }

  async #limitSteps(): Promise<void> {
    this.#stepsMeasuredAt = performance.now();
    const excess = (await this.#store.steps.estimateBytes()) - this.#roomBytes * STEPS_SHARE;
    const wanted = (await this.#store.measure()).usedBytes - excess;
    while ((await this.#store.measure()).usedBytes > wanted && (await this.#thinSteps())) await nextTurn();
  }

  /** Gives up detail before it gives up time: the oldest steps are merged ahead of their turn. False if none are left. */
  async #thinSteps(): Promise<boolean> {
    for (const spared of [STEPS_SPARED, 0]) {
      for (const [tier, { stepMs }] of tiers.entries())
        if (await this.#mergeOldest(tier, Date.now() - spared * stepMs)) return true;
    }
    return false;
  }

  /** Merges some steps from before a time into the next tier, or deletes them from the last. False if there were none. */
  #mergeOldest(tier: number, before: number): Promise<boolean> {
    const { stepMs } = tiers[tier] ?? tiers[0];
    const nextMs = tiers[tier + 1]?.stepMs;
    return this.#store.write(async ({ steps }) => {
      for (let merged = 0; merged < MERGES_AT_ONCE; merged++) {
        const oldest = await steps.findOldest(stepMs);
        const blockMs = nextMs ?? stepMs;
        const at = Math.floor((oldest?.at ?? 0) / blockMs) * blockMs;
        if (!oldest || at + blockMs > before) return merged > 0;
        const block = { source: oldest.source, from: at, to: at + blockMs };
        const fine = await steps.take({ ...block, stepMs });
        if (nextMs === undefined) continue;
        const totals = new StepTotals().addRows([
          ...fine,
          ...(await steps.take({ ...block, stepMs: nextMs })),
        ]);
        await steps.add(totals.toRows({ source: oldest.source, at, step_ms: nextMs }));
      }
      return true;
    });
  }
}
