import { randomUUID } from 'node:crypto';
import type { Command } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import pLimit from 'p-limit';
import { toFailure } from '../../lib/failures.ts';
import type { Entry } from '../../services/ledger/entry.ts';
import type { Intent, Opening } from '../../services/ledger/ledger.ts';
import { combineStatuses } from '../../services/ledger/parts.ts';
import type { Caller } from '../../services/permissions/caller.ts';
import { busy, type CommandContext, conflict, type Ready } from './context.ts';
import { toIntent, toParentIntent, toRefusal } from './intent.ts';
import { openEntries, type Part } from './opening.ts';
import { isCovered } from './policy.ts';
import { claimTask, freezeOrEnd, makeReady, type Prepared, runAll, toTaskKind } from './start.ts';
import { type LeftOut, type Split, splitCommand } from './split.ts';

const PREPARED_AT_ONCE = 8;

async function makePartsReady(caller: Caller, { admitted, ...split }: Split, context: CommandContext) {
  const tried = await pLimit(PREPARED_AT_ONCE).map(admitted, (part) =>
    makeReady(caller, part, 'action', context).catch((why: unknown): LeftOut => ({
      command: part.command,
      label: part.queue.label,
      why,
    })),
  );
  const ready = tried.filter((each): each is Ready => !('why' in each));
  const leftOut = [...split.leftOut, ...tried.filter((each) => 'why' in each)];
  if (!ready.some(({ confirmed }) => confirmed)) return { ready, leftOut };

  // What was confirmed is the preview, which did not show these queues' jobs.
  for (const { command, queue, task } of ready.filter(({ confirmed }) => !confirmed)) {
    await task.end();
    leftOut.push({ command, label: queue.label, why: conflict('The preview could not count this queue.') });
  }
  return { ready: ready.filter(({ confirmed }) => confirmed), leftOut };
}

/** If a policy covers one part, all may have to wait. */
async function freezeParts(made: { ready: Ready[]; leftOut: LeftOut[] }, context: CommandContext) {
  if (!made.ready.some((part) => isCovered(part, context))) return made;
  const [ready, leftOut]: [Part[], LeftOut[]] = [[], [...made.leftOut]];
  for (const part of made.ready)
    await freezeOrEnd(part).then(
      (each) => ready.push(each),
      (why: unknown) => leftOut.push({ command: part.command, label: part.queue.label, why }),
    );
  return { ready, leftOut };
}

/** Runs the parts, closes their parent, whose entry is the first, and ends all their tasks. Never rejects. */
export async function runParts(
  { id, task }: Pick<Opening, 'id' | 'task'>,
  parts: Ready[],
  opening: Promise<Entry[] | undefined>,
  { audit, log }: CommandContext,
): Promise<void> {
  async function run(): Promise<void> {
    await runAll(
      parts.map((part) => ({ ...part, parent: id })),
      opening.then((entries) => entries?.slice(1)),
    );
    const [entry] = (await opening.catch(() => undefined)) ?? [];
    if (!entry) return;
    const status = combineStatuses((await audit.find(id))?.parts ?? []);
    // A part that is left to recovery is still running.
    await entry.close(status === 'running' ? 'interrupted' : status);
  }
  await task
    .run(run)
    .catch((error: unknown) =>
      log.error({ err: error, operation: id }, 'The ledger entry is left to recovery'),
    );
}

/** Prepares an operation for each queue, and a parent by which they are read, stopped and followed up as one. */
export async function prepareAcrossQueues(
  caller: Caller,
  command: Command,
  context: CommandContext,
): Promise<Prepared> {
  const { log } = context;
  const split = await splitCommand(caller, command, context);
  // An unknown queue and a hidden one are alike in all that the caller is told.
  const unnamed = split.leftOut.filter(({ label }) => !label);
  if (unnamed[0] && unnamed.length === split.admitted.length + split.leftOut.length) throw unnamed[0].why;

  const id = randomUUID();
  const task = await claimTask(caller, command, { kind: toTaskKind(command), id }, context);
  if (!task) throw busy();
  const { ready, leftOut } = await freezeParts(await makePartsReady(caller, split, context), context);
  const asPart = (intent: Intent) => ({ ...intent, settings: { ...intent.settings, parent: id } });
  const parts = ready.map((part) => ({
    id: part.id,
    task: part.task,
    intent: asPart(toIntent(caller, part)),
  }));
  const refusals = leftOut.map((part) => {
    const { intent, error } = toRefusal(caller, part.command, toFailure(part.why, log), context, part.label);
    return { id: randomUUID(), intent: asPart(intent), error };
  });

  return {
    id,
    task,
    async start(key) {
      const intent = {
        ...toParentIntent(caller, command, ready[0]?.label.selection),
        ...key,
        parts: [...parts, ...refusals].map((part) => part.id),
      };
      const note = unnamed.length > 0 ? `Not found: ${plural(unnamed.length, 'queue')}.` : undefined;
      const parent = { id, intent, task, begin: (entry: Entry) => entry.setNote(note) };
      const opening = openEntries(ready, [parent, ...parts], refusals, context);
      void runParts(parent, ready, opening, context);
      return (await opening) !== undefined;
    },
  };
}
