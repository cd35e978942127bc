import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { toAction } from '@queue-inspector/shared/backends';
import {
  type Command,
  type CommandDraft,
  DISCARD_COPIES,
  type FollowUp,
  type FollowUps,
  type FrozenJobs,
  type Operation,
  pickActionOptions,
  type Preview,
  type PreviewProgress,
  type QueueCommand,
  type QueueLabel,
  type WithReason,
} from '@queue-inspector/shared/contracts';
import { toFailure } from '../../lib/failures.ts';
import { waitAtMost } from '../../lib/time.ts';
import { type Caller, toActor } from '../../services/permissions/caller.ts';
import { assertReason } from '../../services/permissions/reasons.ts';
import { canAccess } from '../../services/permissions/scope.ts';
import type { Task } from '../../services/tasks/tasks.ts';
import { approve, listFrozenJobs, reject } from './requests.ts';
import { sumFollowUps } from './follow-ups-across-queues.ts';
import { previewAcrossQueues } from './preview-across-queues.ts';
import { splitCommand } from './split.ts';
import { prepareAcrossQueues } from './start-across-queues.ts';
import { conflict, type CommandContext } from './context.ts';
import { claimCopies, discardCopies } from './discard-copies.ts';
import { readFollowUps, readPlan } from './follow-ups.ts';
import { Attempt, fingerprint, toRefusal } from './intent.ts';
import { countJobs, savePreview } from './preview.ts';
import { isSweep } from './selection.ts';
import { prepare, type Prepared } from './start.ts';
import { admit, assertPermitted, parseCommand, validate } from './validate.ts';

/** Long enough for a dead Redis to time out, so that a small action answers with how it ended. */
const ENDING_WAIT_MS = 2500;
/** A sweep answers sooner, so that its progress and Stop are in reach. */
const SWEEP_WAIT_MS = 750;
const POLL_MS = 100;

const toCountName = (caller: Caller, key: string) => JSON.stringify(['count', caller.id, key]);

const isForOneQueue = (command: Command): command is QueueCommand => command.queue !== undefined;

/** The one path by which anything is written to Redis. A method that returns an operation may return a refusal. */
export class Commands {
  readonly #context: CommandContext;

  constructor(context: CommandContext) {
    this.#context = context;
  }

  /** Counts what a command would do, and changes nothing. */
  async preview(caller: Caller, input: unknown, signal?: AbortSignal): Promise<Preview> {
    const context = this.#context;
    const command = await this.#parse(caller, input);
    let count: (task: Task) => Promise<Preview>;
    if (isForOneQueue(command)) {
      const valid = await validate(caller, await admit(caller, command, context), context);
      count = async (task) =>
        savePreview([await countJobs({ ...context, ...valid, task, queueCount: 1 })], context);
    } else {
      const split = await splitCommand(caller, command, context, signal);
      count = (task) => previewAcrossQueues(caller, split, task, context);
    }
    const name = toCountName(caller, command.idempotencyKey ?? randomUUID());
    const task =
      (await context.tasks.claim('count', name)) ?? (await context.tasks.start('count', randomUUID()));
    if (signal?.aborted) task.stop();
    signal?.addEventListener('abort', () => task.stop());
    return task.run(count);
  }

  /** How far the caller's preview with this idempotency key has come. */
  async readPreviewProgress(caller: Caller, idempotencyKey: string): Promise<PreviewProgress> {
    return { counted: await this.#context.tasks.readProgress(toCountName(caller, idempotencyKey)) };
  }

  /** Returns the ledger's entry, which may be denied, failed, pending or still running. Throws only if there can be none. */
  async submit(caller: Caller, input: unknown): Promise<Operation> {
    const context = this.#context;
    const { audit } = context;
    const key = { idempotencyKey: Attempt.parse(input).idempotencyKey, fingerprint: fingerprint(input) };
    // Before the checks, which an obliterate that has succeeded would now fail.
    const earlier = await audit.findByKey(caller, key.idempotencyKey);
    if (earlier?.operation && earlier.fingerprint === key.fingerprint) return earlier.operation;

    let command: Command;
    let prepared: Prepared;
    try {
      if (earlier) throw conflict('That `idempotencyKey` was used for another command.');
      command = await this.#parse(caller, input);
      assertPermitted(caller, command, context);
      assertReason(context.settings, command.reason);
      prepared = await (isForOneQueue(command)
        ? prepare(caller, await admit(caller, command, context), context)
        : prepareAcrossQueues(caller, command, context));
    } catch (error) {
      return this.refuse(caller, input, error);
    }

    // A twin with the same key has come first.
    if (!(await prepared.start(key))) return this.submit(caller, input);
    await waitAtMost(isSweep(command) ? SWEEP_WAIT_MS : ENDING_WAIT_MS, prepared.task.ended);
    return audit.get(prepared.id, caller);
  }

  /** Puts back the jobs that an operation deleted or lost, or resumes the queues that it paused. */
  async undo(caller: Caller, id: string, options?: FollowUp | null): Promise<Operation> {
    const { queue, action } = await this.#context.audit.get(id, caller);
    const command = {
      ...options,
      queue: queue?.id,
      action: action === 'pause' ? 'resume' : 'undo',
      operation: id,
    };
    // As a command it would continue that undo, which is the opposite of what this asks.
    if (action !== 'undo') return this.submit(caller, command);
    return this.refuse(caller, command, conflict('An undo cannot be undone. Remove the jobs again.'));
  }

  /** Goes on with an unfinished operation, with the settings of its plan. */
  async continue(caller: Caller, id: string, options?: FollowUp | null): Promise<Operation> {
    const operation = await this.#context.audit.get(id, caller);
    const { command }: { command: Operation['settings'] } = await readPlan(operation, this.#context);
    const { ratePerSecond, fullSpeed, canary, tolerance, keepCopy, includeUnknown } = command;
    const action = toAction(operation);
    const own = action && pickActionOptions(action, command);
    const settings = {
      ...own,
      ratePerSecond,
      fullSpeed,
      canary,
      tolerance,
      keepCopy,
      includeUnknown,
      ...options,
    };
    return this.submit(caller, {
      ...settings,
      queue: operation.queue?.id,
      action: operation.action,
      operation: id,
    });
  }

  async readFollowUps(caller: Caller, id: string): Promise<FollowUps> {
    const operation = await this.#context.audit.get(id, caller);
    return operation.parts
      ? sumFollowUps(caller, operation, this.#context)
      : readFollowUps(operation, this.#context);
  }

  /** Erases the copies that an undo of the operation would put back. */
  async discardCopies(caller: Caller, id: string, { reason }: WithReason = {}): Promise<Operation> {
    const context = this.#context;
    const operation = await context.audit.get(id, caller);
    const attempt = { action: DISCARD_COPIES, queue: operation.queue?.id, reason };
    return claimCopies(caller, operation, reason, context).then(
      (claimed) => discardCopies(caller, attempt, claimed, context),
      (error: unknown) => this.refuse(caller, attempt, error),
    );
  }

  async listFrozenJobs(caller: Caller, id: string): Promise<FrozenJobs> {
    return listFrozenJobs(await this.#context.audit.get(id, caller), this.#context);
  }

  /** Runs a pending operation, as the second person. */
  async approve(caller: Caller, id: string, { reason }: WithReason = {}): Promise<Operation> {
    const operation = await this.#context.audit.get(id, caller);
    return approve(caller, operation, reason, this.#context).then(
      () => this.waitForEnd(caller, id, SWEEP_WAIT_MS),
      (error: unknown) => this.refuse(caller, { action: 'approve', reason }, error, operation.queue),
    );
  }

  async reject(caller: Caller, id: string, { reason }: WithReason = {}): Promise<Operation> {
    const operation = await this.#context.audit.get(id, caller);
    return reject(caller, operation, reason, this.#context).then(
      () => this.#context.audit.get(id, caller),
      (error: unknown) => this.refuse(caller, { action: 'reject', reason }, error, operation.queue),
    );
  }

  /** Records that a command was turned down. `named` is its queue, where the caller knows that better than the input. */
  async refuse(caller: Caller, input: unknown, why: unknown, named?: QueueLabel | null): Promise<Operation> {
    const { ledger, log } = this.#context;
    const error = toFailure(why, log);
    const refusal = toRefusal(caller, input, error, this.#context, named);
    const denied = await ledger.deny(refusal.intent, refusal.error);
    // The ledger names a hidden queue and the true reason. The answer is what an unknown queue would get.
    return canAccess(caller, denied.queue) ? denied : { ...denied, queue: null, error };
  }

  /** Stops an operation after its batch in flight, whichever process runs it. */
  async stop(caller: Caller, id: string): Promise<Operation> {
    const { audit, ledger, tasks } = this.#context;
    const operation = await audit.get(id, caller);
    try {
      // Whoever may pause a queue may halt any work on it, and whoever may retry their own retry.
      const isOwnRetry = operation.action === 'retry' && operation.actor.id === caller.id;
      assertPermitted(caller, { action: isOwnRetry ? 'retry' : 'pause' }, this.#context);
      if (operation.status === 'pending')
        throw conflict('That operation waits for approval. Reject it instead.');
    } catch (error) {
      return this.refuse(caller, { action: 'stop', queue: operation.queue?.id }, error);
    }
    const running = (operation.parts ?? [operation]).filter(({ status }) => status === 'running');
    const names = await Promise.all(running.map((each) => ledger.findTaskName(each)));
    await Promise.all(names.map((name) => tasks.stop(name, toActor(caller))));
    return this.waitForEnd(caller, id, ENDING_WAIT_MS);
  }

  /** Returns the operation once nobody runs it any more, or as it is after `ms`. */
  async waitForEnd(caller: Caller, id: string, ms = Infinity): Promise<Operation> {
    const { audit, ledger, tasks } = this.#context;
    for (const until = performance.now() + ms; ;) {
      const operation = await audit.get(id, caller);
      if (operation.status !== 'running' || performance.now() >= until) return operation;
      const name = await ledger.findTaskName(operation);
      if (!(await tasks.isRunning(name))) return audit.get(id, caller);
      await Promise.race([delay(POLL_MS), tasks.find(name)?.ended ?? delay(POLL_MS)]);
    }
  }

  /** The follow-up of an operation on one queue need not name that queue. */
  async #parse(caller: Caller, input: unknown): Promise<Command> {
    const command = parseCommand(input);
    const { queue, operation }: CommandDraft = command;
    if (queue !== undefined || operation === undefined) return command;
    return { ...command, queue: (await this.#context.audit.get(operation, caller)).queue?.id };
  }
}
