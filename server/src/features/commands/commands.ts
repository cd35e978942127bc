import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { writers } from '@queue-inspector/shared/adapters/writers';
import {
  type Command,
  DISCARD_COPIES,
  type DiscardCopies,
  type FollowUp,
  type FollowUps,
  InspectorError,
  type Operation,
  pickActionOptions,
  type Preview,
  type PreviewProgress,
  type QueueLabel,
} from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { toFailure } from '../../lib/failures.ts';
import { waitAtMost } from '../../lib/time.ts';
import { type Caller, toActor } from '../../services/permissions/caller.ts';
import { describePermit } from '../../services/permissions/permits.ts';
import { canAccess } from '../../services/permissions/scope.ts';
import type { Task } from '../../services/tasks/tasks.ts';
import { conflict, type CommandContext, type Run } from './context.ts';
import { assertAtRest, findKeptCopies, listParts, readFollowUps, readPlan, toAction } from './follow-ups.ts';
import { Attempt, fingerprint, toAttemptedIntent, toIntent } from './intent.ts';
import { findConfirmedPlan } from './plans.ts';
import { makePreview } from './preview.ts';
import { runOperation } from './run.ts';
import { isSweep } from './selection.ts';
import { admit, assertPermitted, validate } from './validate.ts';

/** Long enough for a dead Redis to time out, so that a small action answers with how it ended. */
const ENDING_WAIT_MS = 2500;
/** A sweep answers sooner, so that its progress and Stop are in reach. */
const SWEEP_WAIT_MS = 750;
const POLL_MS = 100;

const busy = () => conflict('That operation is being continued or undone already.');
const toCountName = (caller: Caller, key: string) => JSON.stringify(['count', caller.id, key]);

function assertConfirmed({ action, confirm }: Command, { name }: QueueLabel): void {
  if (action === 'obliterate' && confirm !== name)
    throw new InspectorError(
      'confirmation_required',
      'To obliterate a queue, give its exact name as `confirm`.',
    );
}

/** The one path by which anything is written to Redis. A method that returns an operation may return a refusal. */
export class Commands {
  readonly #context: CommandContext;

  constructor(context: CommandContext) {
    this.#context = context;
  }

  /** Counts what a command would do, and changes nothing. */
  async preview(caller: Caller, input: unknown, signal?: AbortSignal): Promise<Preview> {
    const context = this.#context;
    const valid = await validate(caller, await admit(caller, input, context), context);
    const name = toCountName(caller, valid.command.idempotencyKey ?? randomUUID());
    const task =
      (await context.tasks.claim('count', name)) ?? (await context.tasks.start('count', randomUUID()));
    if (signal?.aborted) task.stop();
    signal?.addEventListener('abort', () => task.stop());
    return task.run(() => makePreview({ ...context, ...valid, task }));
  }

  /** How far the caller's preview with this idempotency key has come. */
  readPreviewProgress(caller: Caller, idempotencyKey: string): PreviewProgress {
    return { counted: this.#context.tasks.find(toCountName(caller, idempotencyKey))?.progress ?? 0 };
  }

  /** Returns the ledger's entry, which may be denied, failed or still running. Throws only if there can be none. */
  async submit(caller: Caller, input: unknown): Promise<Operation> {
    const context = this.#context;
    const { audit, ledger, settings, sampler, log } = context;
    // Before the checks, which an obliterate that has succeeded would now fail.
    const earlier = await audit.findByKey(caller.id, Attempt.parse(input).idempotencyKey);
    if (earlier && earlier.fingerprint === fingerprint(input) && canAccess(caller, earlier.operation.queue))
      return earlier.operation;

    let task: Task | undefined;
    let active: Omit<Run, 'entry' | 'writer'>;
    try {
      if (earlier) throw conflict('That `idempotencyKey` was used for another command.');
      const admitted = await admit(caller, input, context);
      assertConfirmed(admitted.command, admitted.queue.label);
      const id = randomUUID();
      task = await this.#claimTask(caller, admitted.command, id);
      // Even without the task, since the checks say best what is in the way.
      const valid = await validate(caller, admitted, context);
      if (!task) throw busy();
      active = { ...context, ...valid, id, task, confirmed: await findConfirmedPlan(valid, context) };
    } catch (error) {
      await task?.end();
      return this.refuse(caller, input, error);
    }

    const { id, command, queue } = active;
    const opening = ledger.open(id, toIntent(caller, active, input), task);
    task
      .run(async (running) => {
        const entry = await opening.catch(() => undefined);
        const writer = writers[queue.label.backend](queue.connection, settings.adapters, () =>
          running.assertLease(),
        );
        if (entry)
          await runOperation({ ...active, entry, writer }).finally(() => sampler.noteChange([command.queue]));
      })
      .catch((error: unknown) =>
        log.error({ err: error, operation: id }, 'The ledger entry is left to recovery'),
      );
    // A twin with the same key has come first.
    if (!(await opening)) return this.submit(caller, input);
    await waitAtMost(isSweep(command) ? SWEEP_WAIT_MS : ENDING_WAIT_MS, task.ended);
    return audit.get(id, caller);
  }

  /** Puts back the jobs that an operation deleted or lost. */
  async undo(caller: Caller, id: string, options?: FollowUp | null): Promise<Operation> {
    const { queue, action } = await this.#context.audit.get(id, caller);
    const command = { ...options, queue: queue?.id, action: 'undo', operation: id };
    // As a command it would continue that undo, which is the opposite of what this asks.
    if (action !== 'undo') return this.submit(caller, command);
    return this.refuse(caller, command, conflict('An undo cannot be undone. Remove the jobs again.'));
  }

  /** Goes on with an unfinished operation, with the settings of its plan. */
  async continue(caller: Caller, id: string, options?: FollowUp | null): Promise<Operation> {
    const operation = await this.#context.audit.get(id, caller);
    const { command }: { command: Operation['settings'] } = await readPlan(operation, this.#context);
    const { ratePerSecond, canary, keepCopy, includeUnknown } = command;
    const action = toAction(operation);
    const own = action && pickActionOptions(action, command);
    const settings = { ...own, ratePerSecond, canary, keepCopy, includeUnknown, ...options };
    return this.submit(caller, {
      ...settings,
      queue: operation.queue?.id,
      action: operation.action,
      operation: id,
    });
  }

  async readFollowUps(caller: Caller, id: string): Promise<FollowUps> {
    return readFollowUps(await this.#context.audit.get(id, caller), this.#context);
  }

  /** Erases the copies that an undo of the operation would put back, once the ledger has recorded who asked. */
  async discardCopies(caller: Caller, id: string, { reason }: DiscardCopies = {}): Promise<Operation> {
    const context = this.#context;
    const { audit, ledger, tasks, stores, settings } = context;
    const operation = await audit.get(id, caller);
    const attempt = { action: DISCARD_COPIES, queue: operation.queue?.id, reason };
    let task: Task | undefined;
    let count: number | undefined;
    try {
      if (settings.readOnly) throw new InspectorError('read_only', 'This console is read-only.');
      if (caller.role !== 'admin')
        throw new InspectorError(
          'forbidden',
          `Discarding copies takes the admin role, and yours is ${caller.role}.`,
        );
      task = await tasks.claim('action', await ledger.findTaskName(operation));
      await assertAtRest(operation, context);
      if (!task) throw busy();
      count = (await findKeptCopies(operation, context))?.count;
      if (!count) throw conflict('That operation has no copies to discard.');
    } catch (error) {
      await task?.end();
      return this.refuse(caller, attempt, error);
    }

    const [ownId, detail] = [randomUUID(), `Discarded the copies of ${plural(count, 'job')}.`];
    const intent = {
      ...toAttemptedIntent(caller, attempt, operation.queue),
      settings: { operation: id },
      requested: 1,
    };
    await task.run(async (running) => {
      const entry = await ledger.open(ownId, intent, running);
      for (const part of await listParts(operation, context)) await stores.copies.erase(part);
      await entry?.recordOutcome({ outcome: 'applied', detail });
      await entry?.close('done');
    });
    return audit.get(ownId, caller);
  }

  /** Records that a command was turned down. `named` is its queue, where the caller knows that better than the input. */
  async refuse(caller: Caller, input: unknown, why: unknown, named?: QueueLabel | null): Promise<Operation> {
    const { ledger, registry, log } = this.#context;
    const attempt = Attempt.parse(input);
    const [asked, ...namesakes] = registry.meantBy(attempt.queue ?? '');
    const queue = named ?? (namesakes.length === 0 ? asked?.label : null) ?? null;
    const [intent, error] = [toAttemptedIntent(caller, attempt, queue), toFailure(why, log)];
    if (!queue || canAccess(caller, queue)) return ledger.deny(intent, error);
    // The ledger names a hidden queue and the true reason. The answer is what an unknown queue would get.
    const message = `${caller.id} is ${describePermit(caller)}, which leaves out this queue.`;
    return { ...(await ledger.deny(intent, { code: 'forbidden', message })), queue: null, error };
  }

  /** Stops an operation after its batch in flight, whichever process runs it. */
  async stop(caller: Caller, id: string): Promise<Operation> {
    const { audit, ledger, tasks } = this.#context;
    const operation = await audit.get(id, caller);
    try {
      // Whoever may pause a queue may halt any work on it.
      assertPermitted(caller, 'pause', this.#context);
    } catch (error) {
      return this.refuse(caller, { action: 'stop', queue: operation.queue?.id }, error);
    }
    if (operation.status === 'running')
      await tasks.stop(await ledger.findTaskName(operation), toActor(caller));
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

  /** A follow-up needs the task of the operation that it follows, so two of them cannot both pass their checks. */
  async #claimTask(caller: Caller, command: Command, id: string): Promise<Task | undefined> {
    const { audit, ledger, tasks } = this.#context;
    const follows = 'operation' in command ? command.operation : undefined;
    const name = follows === undefined ? id : await ledger.findTaskName(await audit.get(follows, caller));
    return tasks.claim(isSweep(command) ? 'sweep' : 'action', name);
  }
}
