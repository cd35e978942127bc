import {
  InspectorError,
  limits,
  type Mute,
  type NewMute,
  type QueueLabel,
} from '@queue-inspector/shared/contracts';
import { DAY, toEpochMs } from '../../lib/time.ts';
import type { MuteStore, StoredMute } from '../../storage/on-call/mute-store.ts';
import type { Intent, Ledger } from '../ledger/ledger.ts';
import { type Caller, toActor } from '../permissions/caller.ts';
import { assertRole } from '../permissions/roles.ts';
import { canAccess, type Scope } from '../permissions/scope.ts';
import type { QueueRegistry } from '../queues/registry.ts';

const toIntent = (caller: Caller, action: string, queue: QueueLabel, mute?: Mute): Intent => ({
  actor: toActor(caller),
  action,
  queue,
  state: null,
  reason: mute?.reason ?? null,
  settings: { until: mute?.until },
  requested: 1,
});

/** Which queues send no alerts for now. A mute touches no Redis, so a read-only console takes it too. */
export class Mutes {
  readonly #store: MuteStore;
  readonly #registry: QueueRegistry;
  readonly #ledger: Ledger;
  #byQueue = new Map<string, Mute>();

  constructor(store: MuteStore, registry: QueueRegistry, ledger: Ledger) {
    this.#store = store;
    this.#registry = registry;
    this.#ledger = ledger;
  }

  /** As of the last `refresh`. */
  find(queueId: string): Mute | undefined {
    const mute = this.#byQueue.get(queueId);
    return mute && mute.until > Date.now() ? mute : undefined;
  }

  /** Never rejects, since queues must be sampled even while the store cannot be read. */
  async refresh(): Promise<void> {
    const mutes = await this.#store.listInForce(Date.now()).catch(() => undefined);
    if (mutes) this.#byQueue = new Map(mutes.map(({ queue, mute }) => [queue.id, mute]));
  }

  async list(scope: Scope): Promise<StoredMute[]> {
    return (await this.#store.listInForce(Date.now())).filter(({ queue }) => canAccess(scope, queue));
  }

  async mute(caller: Caller, idOrName: string, { until, reason }: NewMute): Promise<Mute> {
    const { label: queue } = await this.#registry.get(idOrName, caller);
    const mute = { until: toEpochMs(until), reason: reason.toWellFormed(), by: caller.id, at: Date.now() };
    function check(): void {
      assertRole(caller, 'operator');
      if (mute.until <= mute.at || mute.until > mute.at + limits.muteDays * DAY)
        throw new InspectorError(
          'invalid_request',
          `\`until\` must be within the next ${limits.muteDays} days.`,
        );
    }
    await this.#ledger.recordChecked(toIntent(caller, 'mute', queue, mute), check, () =>
      this.#store.save({ queue, mute }),
    );
    return mute;
  }

  /** Returns the mute that it has lifted. Its queue may be gone. */
  async unmute(caller: Caller, idOrName: string): Promise<Mute> {
    const muted = await this.list(caller);
    const findIn = (id: string) => muted.find(({ queue }) => queue.id === id);
    const stored = findIn(idOrName) ?? findIn((await this.#registry.get(idOrName, caller)).label.id);
    if (!stored) throw new InspectorError('not_found', 'That queue is not muted.');
    const { queue, mute } = stored;
    await this.#ledger.recordChecked(
      toIntent(caller, 'unmute', queue),
      () => assertRole(caller, 'operator'),
      () => this.#store.delete(queue.id),
    );
    return mute;
  }
}
