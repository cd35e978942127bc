import { badVerdicts, type Verdict } from '@queue-inspector/shared/contracts';
import { MINUTE } from '../../lib/time.ts';
import type { HistoryStore } from '../../storage/history/history-store.ts';
import { tiers } from '../../storage/history/schema.ts';
import type { Audit } from '../ledger/audit.ts';

/** A console that was off for weeks has much to drop, and must not stall over it. */
const STEPS_AT_ONCE = 30;
/** A coarse step keeps all its finer ones or none. */
const BLOCK_MS = tiers[2].stepMs;
const MARGIN_MS = 15 * MINUTE;

const isBad = ({ kind }: { kind: Verdict['kind'] | null }) => kind !== null && badVerdicts.includes(kind);

/** Drops fine steps as they age, except around bad verdicts and actions, and all steps when they expire. */
export class Thinning {
  readonly #store: HistoryStore;
  readonly #audit: Audit;
  readonly #keptMs: number;
  /** By tier, the queues to keep in the block that is being thinned. */
  readonly #keeping = new Map<number, { from: number; queues: number[] }>();

  constructor(store: HistoryStore, audit: Audit, keptMs: number) {
    this.#store = store;
    this.#audit = audit;
    this.#keptMs = keptMs;
  }

  async run(now: number): Promise<void> {
    const { points } = this.#store;
    for (const [tier, { stepMs, keptMs }] of tiers.entries()) {
      const expiry = Math.floor((now - this.#keptMs) / stepMs);
      const first = (await points.findFirstStep(tier)) ?? expiry;
      if (first < expiry) await points.deleteBefore(tier, Math.min(expiry, first + STEPS_AT_ONCE));
      if (keptMs < this.#keptMs) await this.#thin(tier, stepMs, Math.floor((now - keptMs - MINUTE) / stepMs));
    }
  }

  async #thin(tier: number, stepMs: number, before: number): Promise<void> {
    const first = await this.#store.points.findFirstStep(tier, true);
    if (first === undefined || first >= before) return;
    const from = Math.floor((first * stepMs) / BLOCK_MS) * BLOCK_MS;
    const end = Math.min(before, first + STEPS_AT_ONCE, (from + BLOCK_MS) / stepMs);
    await this.#store.points.thin(tier, first, end, await this.#listQueuesToKeep(tier, from));
  }

  async #listQueuesToKeep(tier: number, from: number): Promise<number[]> {
    const known = this.#keeping.get(tier);
    if (known?.from === from) return known.queues;
    const around = { from: from - MARGIN_MS, to: from + BLOCK_MS + MARGIN_MS };
    const actedOn = new Set(await this.#audit.listQueuesActedOn(around));
    const changes = await this.#store.listChangedKinds(around);
    const changed = new Set(changes.map(({ queue }) => queue));
    // A queue can be stuck for a month, so the finest steps are kept only where its trouble begins or ends.
    const queues = (await this.#store.listLastVerdicts(around.from))
      .filter((queue) => actedOn.has(queue.id) || (isBad(queue) && (tier > 0 || changed.has(queue.no))))
      .map(({ no }) => no)
      .concat(changes.filter(isBad).map(({ queue }) => queue));
    this.#keeping.set(tier, { from, queues });
    return queues;
  }
}
