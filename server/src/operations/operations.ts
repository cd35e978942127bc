import { InspectorError, type Operation, type Preview } from '@queue-inspector/shared/contracts';
import type { Settings } from '../config/settings.ts';
import { failureOf } from '../failures.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Catalog } from '../live/catalog.ts';
import type { Sampler } from '../live/sampler.ts';
import type { Log } from '../log.ts';
import type { FrozenSet, FrozenSets } from '../scans/frozen-sets.ts';
import { SECOND, waitAtMost } from '../time.ts';
import { count, previewedSet } from './count.ts';
import { actorOf, Attempt, attemptedIntent, intentOf } from './intent.ts';
import {
  type Caller,
  type Order,
  parseCommand,
  requireConfirmation,
  requirePermission,
  toOrder,
} from './order.ts';
import { Runner } from './runner.ts';
import { Writers } from './writers.ts';

/** Long enough for a dead Redis to time out, so that a small action answers with how it ended. */
const ENDING_WAIT_MS = 2500;
/** A sweep answers sooner, so that its progress and Stop are in reach. */
const SWEEP_WAIT_MS = 750;
const UPKEEP_INTERVAL_MS = 10 * SECOND;

interface Parts {
  settings: Settings;
  catalog: Catalog;
  sampler: Sampler;
  ledger: Ledger;
  sets: FrozenSets;
  log: Log;
}

/** The one path by which anything is written to Redis. */
export class Operations {
  readonly #parts: Parts;
  readonly #writers: Writers;
  readonly #runner: Runner;
  readonly #upkeep: NodeJS.Timeout;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#writers = new Writers(parts.settings);
    this.#runner = new Runner(parts.log, () => parts.sampler.noteChange());
    this.#tidy();
    this.#upkeep = setInterval(() => this.#tidy(), UPKEEP_INTERVAL_MS).unref();
  }

  /** Counts what a command would do, and changes nothing. */
  async preview(caller: Caller, input: unknown, signal?: AbortSignal): Promise<Preview> {
    const { preview } = await count(await this.#check(caller, input), this.#parts.sets, signal);
    return preview;
  }

  /** Answers the ledger's entry, which may be denied, failed or still running. Throws only if there can be none. */
  async submit(caller: Caller, input: unknown): Promise<Operation> {
    const { ledger, sets } = this.#parts;
    // Before the checks, which an obliterate that has succeeded would now fail.
    const earlier = ledger.audit.withKey(caller.id, Attempt.parse(input).idempotencyKey);
    if (earlier) return earlier;

    let order: Order;
    let previewed: FrozenSet | undefined;
    try {
      order = await this.#check(caller, input);
      requireConfirmation(order);
      previewed = previewedSet(order, sets);
    } catch (error) {
      return this.refuse(caller, input, error);
    }

    const { id, entry } = ledger.open(intentOf(caller, order));
    if (entry)
      this.#runner.start(id, { order, previewed, entry, sets, writer: this.#writers.of(order.queue.label) });
    const isSweep = order.states.length > 0 && !order.chosen;
    await waitAtMost(isSweep ? SWEEP_WAIT_MS : ENDING_WAIT_MS, this.#runner.ended(id));
    return ledger.audit.get(id);
  }

  /** Records that a command was turned down. */
  refuse(caller: Caller, input: unknown, why: unknown): Operation {
    const { ledger, catalog, log } = this.#parts;
    const attempt = Attempt.parse(input);
    const queue = catalog.known(attempt.queue ?? '')?.label ?? null;
    return ledger.deny(attemptedIntent(caller, attempt, queue), failureOf(why, log));
  }

  /** Answers the operation once it has stopped, or the record of the refusal. */
  async stop(caller: Caller, id: string): Promise<Operation> {
    const { ledger, settings } = this.#parts;
    const { queue, status } = ledger.audit.get(id);
    try {
      // Whoever may pause a queue may halt any work on it.
      requirePermission(caller, 'pause', settings.readOnly);
      if (status === 'running' && !this.#runner.has(id)) {
        throw new InspectorError(
          'conflict',
          'Another process started that operation, so it cannot be stopped here.',
        );
      }
    } catch (error) {
      return this.refuse(caller, { action: 'stop', queue: queue?.id }, error);
    }
    this.#runner.stop(id, actorOf(caller));
    await waitAtMost(ENDING_WAIT_MS, this.#runner.ended(id));
    return ledger.audit.get(id);
  }

  /** Resolves when this process is no longer carrying the operation out. */
  ended(id: string): Promise<void> {
    return this.#runner.ended(id);
  }

  async close(): Promise<void> {
    clearInterval(this.#upkeep);
    await this.#runner.interruptAll();
    this.#writers.close();
  }

  async #check(caller: Caller, input: unknown): Promise<Order> {
    const { settings, catalog, sampler } = this.#parts;
    const command = parseCommand(input);
    requirePermission(caller, command.action, settings.readOnly);
    const queue = await catalog.get(command.queue);
    const readOnlyReason = sampler.lastSeen(command.queue)?.readOnlyReason;
    if (readOnlyReason) throw new InspectorError('not_supported', readOnlyReason);
    return toOrder(command, queue, caller);
  }

  #tidy(): void {
    const { ledger, sets, log } = this.#parts;
    try {
      this.#runner.keepAlive();
      ledger.closeAbandoned((id) => this.#runner.has(id));
      sets.eraseExpired();
    } catch (error) {
      log.warn({ err: error }, 'Upkeep of the data folder failed, and will be tried again');
    }
  }
}
