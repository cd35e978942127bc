import { writers } from '@queue-inspector/shared/adapters/writers';
import {
  type Command,
  DISCARD_COPIES,
  type DiscardCopies,
  type FollowUps,
  InspectorError,
  limits,
  type Operation,
  type Preview,
  type PreviewProgress,
  type QueueLabel,
  type Results,
} from '@queue-inspector/shared/contracts';
import { assertCapacity } from '../../lib/capacity.ts';
import { describePermit } from '../../services/permissions/permits.ts';
import { canAccess } from '../../services/permissions/scope.ts';
import type { Settings } from '../../config/settings.ts';
import { toFailure } from '../../lib/failures.ts';
import type { Asking } from '../../services/tasks/shared-queries.ts';
import type { Ledger } from '../../services/ledger/ledger.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import type { Sampler } from '../../services/sampling/sampler.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import type { Log } from '../../lib/log.ts';
import { Redactor } from '../../services/redaction/redactor.ts';
import { Followers } from '../retry-results/followers.ts';
import { ResultStore } from '../../storage/results/results.ts';
import type { FrozenSet } from '../../storage/job-sets/job-sets.ts';
import { SECOND, waitAtMost } from '../../lib/time.ts';
import { type Caller, parseCommand, requireConfirmation, requirePermission } from './checks.ts';
import { canKeepCopies, measured } from './copying.ts';
import { freeze, previewedSet } from './count.ts';
import { discardCopies, requireDiscardable } from './discarding.ts';
import { followUpsOf } from './follow-ups.ts';
import { actorOf, Attempt, attemptedIntent, intentOf, repeats } from './intent.ts';
import { keptCopiesOf } from './kept-copies.ts';
import { type Order, toOrder } from './order.ts';
import { planCopies } from './retry-copies.ts';
import { Runner } from './runner.ts';
import type { Sources } from './subjects.ts';
import { repeat } from '../../lib/repeat.ts';

/** Long enough for a dead Redis to time out, so that a small action answers with how it ended. */
const ENDING_WAIT_MS = 2500;
/** A sweep answers sooner, so that its progress and Stop are in reach. */
const SWEEP_WAIT_MS = 750;
const UPKEEP_INTERVAL_MS = 10 * SECOND;

interface Parts extends Sources {
  settings: Settings;
  registry: QueueRegistry;
  sampler: Sampler;
  ledger: Ledger;
  log: Log;
}

/** The one path by which anything is written to Redis. */
export class Operations {
  readonly #parts: Parts;
  readonly #redactor: Redactor;
  readonly #runner: Runner;
  readonly #results: ResultStore;
  readonly #followers: Followers;
  readonly #counting = new Map<string, number>();
  readonly #upkeep: NodeJS.Timeout[];
  #previews = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#redactor = new Redactor(parts.settings.redaction);
    this.#runner = new Runner(parts.log, (id) => parts.sampler.noteChange([id]));
    this.#results = new ResultStore(parts.settings.dataDir);
    this.#followers = new Followers({ ...parts, store: this.#results });
    this.#upkeep = this.#startUpkeep();
  }

  /** Counts what a command would do, and changes nothing. */
  async preview(caller: Caller, input: unknown, signal?: AbortSignal): Promise<Preview> {
    const { sets, copies } = this.#parts;
    const order = toOrder(...(await this.#admit(caller, input)), caller, this.#parts);
    const key = JSON.stringify([caller.id, order.command.idempotencyKey]);
    const onProgress = (counted: number) => this.#counting.set(key, counted);
    assertCapacity(this.#previews, limits.runningPreviews, 'counts');
    this.#previews += 1;
    const withSizes = canKeepCopies(order, copies);
    const counting = { signal, isPreview: true, withSizes, onProgress };
    const { count, set } = await freeze(order, sets, counting).finally(() => {
      this.#previews -= 1;
      this.#counting.delete(key);
    });
    const kept = withSizes
      ? await measured(order, set, sets, signal)
      : order.command.action === 'retry' &&
        (await planCopies({ ...order, command: { ...order.command, keepCopy: true } }, set, {
          sets,
          copies,
          signal,
        }));
    if (!kept) return { ...count, copy: null };
    const { bytes } = kept;
    const { roomBytes, keptMs } = copies;
    return { ...count, copy: { fits: bytes <= roomBytes, estimatedBytes: bytes, roomBytes, keptMs } };
  }

  /** How far the caller's preview with this idempotency key has come. */
  progressOf(caller: Caller, idempotencyKey: string): PreviewProgress {
    return { counted: this.#counting.get(JSON.stringify([caller.id, idempotencyKey])) ?? 0 };
  }

  /** Answers the ledger's entry, which may be denied, failed or still running. Throws only if there can be none. */
  async submit(caller: Caller, input: unknown): Promise<Operation> {
    const { ledger, sets, copies } = this.#parts;
    // Before the checks, which an obliterate that has succeeded would now fail.
    const earlier = ledger.audit.withKey(caller.id, Attempt.parse(input).idempotencyKey);
    if (earlier && repeats(input, earlier) && canAccess(caller, earlier.operation.queue))
      return earlier.operation;

    let order: Order;
    let previewed: FrozenSet | undefined;
    try {
      if (earlier)
        throw new InspectorError('conflict', 'That `idempotencyKey` was used for another command.');
      const [command, queue] = await this.#admit(caller, input);
      requireConfirmation(command, queue.label);
      // Nothing is awaited from here to the intent, so two follow-ups of one operation cannot both pass.
      order = toOrder(command, queue, caller, this.#parts);
      if (order.subject?.isSweep) assertCapacity(this.#runner.sweeps, limits.runningSweeps, 'sweeps');
      previewed = previewedSet(order, sets);
    } catch (error) {
      return this.refuse(caller, input, error);
    }

    const { id, entry } = ledger.open(intentOf(caller, order));
    if (entry)
      this.#runner.start({
        id,
        order,
        previewed,
        entry,
        sets,
        copies,
        followers: this.#followers,
        redactor: this.#redactor,
        writer: writers[order.queue.label.backend](
          order.queue.connection,
          this.#parts.settings.adapters,
          async () => {},
        ),
      });
    await waitAtMost(order.subject?.isSweep ? SWEEP_WAIT_MS : ENDING_WAIT_MS, this.#runner.ended(id));
    return ledger.audit.get(id);
  }

  followUpsOf(id: string): FollowUps {
    return followUpsOf(id, this.#parts);
  }

  /** Answers the ledger's entry for the discarding, or for its refusal. */
  discardCopies(caller: Caller, id: string, { reason }: DiscardCopies = {}): Operation {
    const operation = this.#parts.audit.get(id, caller);
    try {
      requireDiscardable(caller, operation, this.#parts, this.#parts.settings.readOnly);
    } catch (error) {
      return this.refuse(caller, { action: DISCARD_COPIES, queue: operation.queue?.id, reason }, error);
    }
    return discardCopies(caller, operation, reason, this.#parts);
  }

  resultsOf(id: string, asking: Asking): Promise<Results> {
    return this.#followers.resultsOf(id, asking);
  }

  /** Records that a command was turned down. `named` is its queue, where the caller knows that better than the input. */
  refuse(caller: Caller, input: unknown, why: unknown, named?: QueueLabel | null): Operation {
    const { ledger, registry, log } = this.#parts;
    const attempt = Attempt.parse(input);
    const [asked, ...namesakes] = registry.meantBy(attempt.queue ?? '');
    const queue = named ?? (namesakes.length === 0 ? asked?.label : null) ?? null;
    const [intent, error] = [attemptedIntent(caller, attempt, queue), toFailure(why, log)];
    if (!queue || canAccess(caller, queue)) return ledger.deny(intent, error);
    // The ledger names a hidden queue and the true reason. The answer is what an unknown queue would get.
    const message = `${caller.id} is ${describePermit(caller)}, which leaves out this queue.`;
    return { ...ledger.deny(intent, { code: 'forbidden', message }), queue: null, error };
  }

  /** Answers the operation once it has stopped, or the record of the refusal. */
  async stop(caller: Caller, id: string): Promise<Operation> {
    const { ledger, settings } = this.#parts;
    const { queue, status } = ledger.audit.get(id, caller);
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

  /** Ends each running operation after its batch in flight. */
  interrupt(): Promise<void> {
    return this.#runner.interruptAll();
  }

  async close(): Promise<void> {
    for (const timer of this.#upkeep) clearInterval(timer);
    await this.#runner.interruptAll();
    await this.#followers.close();
    this.#results.close();
  }

  async #admit(caller: Caller, input: unknown): Promise<[Command, KnownQueue]> {
    const { settings, registry, sampler, audit, scans } = this.#parts;
    const command = parseCommand(input);
    requirePermission(caller, command.action, settings.readOnly);
    if (caller.queues && command.operation !== undefined) audit.get(command.operation, caller);
    if (caller.queues && command.scan !== undefined) scans.get(command.scan, caller);
    if (command.action === 'undo' && command.operation && !registry.known(command.queue)) {
      // A queue can vanish with its last job.
      const earlier = audit.get(command.operation);
      const [{ queue }, kept] = [earlier, keptCopiesOf(earlier, this.#parts)];
      const isGone = queue && [queue.id, queue.name].includes(command.queue) && !registry.known(queue.id);
      const recalled = isGone && kept && registry.recall(queue, kept.address);
      if (recalled) return [command, recalled];
    }
    const queue = await registry.get(command.queue, caller);
    const readOnlyReason = sampler.lastSeen(queue.label.id)?.readOnlyReason;
    if (readOnlyReason) throw new InspectorError('not_supported', readOnlyReason);
    return [command, queue];
  }

  #startUpkeep(): NodeJS.Timeout[] {
    const { ledger, sets, scans, copies, log } = this.#parts;
    const chores = [
      () => this.#runner.keepAlive(),
      () => sets.eraseExpired(),
      () => scans.eraseExpired(),
      () => copies.releaseAbandoned((id) => ledger.audit.isRunning(id)),
      () => copies.eraseExpired((id) => ledger.audit.isInUse(id)),
    ];
    return [
      // Often, since an entry that a full disk left open cannot be continued or undone.
      repeat(() => ledger.closeAbandoned((id) => this.#runner.has(id)), SECOND, log),
      // Soon after a start, while the evidence is still in Redis.
      repeat(() => this.#followers.resumeAbandoned(), SECOND, log),
      ...chores.map((chore) => repeat(chore, UPKEEP_INTERVAL_MS, log)),
    ];
  }
}
