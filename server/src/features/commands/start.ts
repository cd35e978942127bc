import { randomUUID } from 'node:crypto';
import { writers } from '@queue-inspector/shared/adapters/writers';
import { type Command, type CommandDraft, InspectorError } from '@queue-inspector/shared/contracts';
import type { Entry } from '../../services/ledger/entry.ts';
import type { Intent } from '../../services/ledger/ledger.ts';
import type { Caller } from '../../services/permissions/caller.ts';
import type { Task, TaskKind } from '../../services/tasks/tasks.ts';
import { type AdmittedCommand, busy, type CommandContext, type Ready } from './context.ts';
import { toIntent } from './intent.ts';
import { freezeForPolicy, openEntries, type Part } from './opening.ts';
import { findConfirmedPlan } from './plans.ts';
import { isCovered } from './policy.ts';
import { runOperation } from './run.ts';
import { isSweep } from './selection.ts';
import { limitRate } from './sweep.ts';
import { Trial } from './trial.ts';
import { validate } from './validate.ts';

/** An operation that needs only its ledger entry to begin. */
export interface Prepared {
  id: string;
  task: Task;
  /** Returns false, and does nothing, if the key has been used. */
  start(key: Pick<Intent, 'idempotencyKey' | 'fingerprint'>): Promise<boolean>;
}

export const toTaskKind = (command: Command): TaskKind => (isSweep(command) ? 'sweep' : 'action');

/** A follow-up needs the task of the operation that it follows, so two of them cannot both pass their checks. */
export async function claimTask(
  caller: Caller,
  { operation }: CommandDraft,
  { kind, id }: { kind: TaskKind; id: string },
  { audit, ledger, tasks }: CommandContext,
): Promise<Task | undefined> {
  return operation === undefined
    ? tasks.claim(kind, id)
    : ledger.claimTask(kind, await audit.get(operation, caller));
}

function assertConfirmed({ command: { action, confirm }, queue }: AdmittedCommand): void {
  if (action === 'obliterate' && confirm !== queue.label.name)
    throw new InspectorError(
      'confirmation_required',
      'To obliterate a queue, give its exact name as `confirm`.',
    );
}

export async function makeReady(
  caller: Caller,
  admitted: AdmittedCommand,
  kind: TaskKind,
  context: CommandContext,
): Promise<Ready> {
  assertConfirmed(admitted);
  const id = randomUUID();
  const task = await claimTask(caller, admitted.command, { kind, id }, context);
  try {
    // Even without the task, since the checks say best what is in the way.
    const valid = await validate(caller, admitted, context);
    if (!task) throw busy();
    return { ...context, ...valid, id, task, confirmed: await findConfirmedPlan(valid, context) };
  } catch (error) {
    await task?.end();
    throw error;
  }
}

/** Runs one command's operations side by side once they have their entries, and ends their tasks. Never rejects. */
export async function runAll(all: Ready[], opening: Promise<Entry[] | undefined>): Promise<void> {
  const { ratePerSecond, canary, tolerance = 0 }: Partial<CommandDraft> = all[0]?.command ?? {};
  const ids = all.map(({ id }) => id);
  const shared = {
    queueCount: all.length,
    rate: ratePerSecond ? limitRate(ratePerSecond) : undefined,
    trial: canary ? new Trial(canary, tolerance, ids) : undefined,
  };
  const entries = await opening.catch(() => undefined);

  async function run(ready: Ready, entry: Entry | undefined): Promise<void> {
    const { id, queue, task, settings, sampler } = ready;
    if (!entry) return;
    const writer = writers[queue.label.backend](queue.connection, settings.adapters, () =>
      task.assertLease(),
    );
    await runOperation({ ...ready, ...shared, entry, writer }).finally(() => {
      shared.trial?.leave(id);
      sampler.announceChange([queue.label.id]);
    });
  }
  await Promise.all(
    all.map((ready, index) =>
      ready.task
        .run(() => run(ready, entries?.[index]))
        .catch((error: unknown) =>
          ready.log.error({ err: error, operation: ready.id }, 'The ledger entry is left to recovery'),
        ),
    ),
  );
}

/** Ends the task if the jobs cannot be counted. */
export const freezeOrEnd = (ready: Ready): Promise<Part> =>
  freezeForPolicy(ready).catch(async (error: unknown) => {
    await ready.task.end();
    throw error;
  });

export async function prepare(
  caller: Caller,
  admitted: AdmittedCommand,
  context: CommandContext,
): Promise<Prepared> {
  const ready = await makeReady(caller, admitted, toTaskKind(admitted.command), context);
  const part = isCovered(ready, context) ? await freezeOrEnd(ready) : ready;
  const { id, task } = part;
  return {
    id,
    task,
    async start(key) {
      const opening = openEntries(
        [part],
        [{ id, intent: { ...toIntent(caller, part), ...key }, task }],
        [],
        context,
      );
      void runAll([part], opening);
      return (await opening) !== undefined;
    },
  };
}
