import { UncertainWrite } from '@queue-inspector/shared/adapters';
import { type ControlAction, isControlAction } from '@queue-inspector/shared/backends';
import { InspectorError, pickActionOptions } from '@queue-inspector/shared/contracts';
import { toFailure } from '../../lib/failures.ts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import { LeaseLost } from '../../services/tasks/task.ts';
import { CanaryFailed } from './canary.ts';
import { toAdapterSelection } from './candidates.ts';
import { conflict, type Run, type BatchWrite } from './context.ts';
import { deleteKeepingCopies, keepsCopies } from './deletion.ts';
import { readPayloads } from './payloads.ts';
import { planRun } from './plans.ts';
import { reschedule } from './reschedule.ts';
import { retry } from './retry.ts';
import { toOutcome } from './sender.ts';
import { sweep } from './sweep.ts';
import { restoreCopies } from './undo.ts';

const OBLITERATE_PASSES = 10;

const changeJobs =
  ({ command, queue, writer }: Run): BatchWrite =>
  (state, jobs) => {
    const selection = toAdapterSelection(command, state);
    const { action } = selection;
    const write =
      action === 'obliterate'
        ? requireCapability(queue, action, writer).remove
        : requireCapability(queue, action, writer);
    return write(queue.address, selection, jobs);
  };

async function control({ command, queue, entry, writer }: Run, action: ControlAction) {
  const write = () =>
    requireCapability(queue, action, writer)(queue.address, pickActionOptions(action, command));
  const change = await queue.scheduler.run('click', write).catch(async (error: unknown) => {
    if (error instanceof UncertainWrite) await entry.recordOutcome({ outcome: 'unknown' });
    throw error;
  });
  await entry.recordOutcome(toOutcome(change));
}

/** What was confirmed is the whole queue, so each pass takes what has arrived since, unless a policy has judged its jobs. */
async function obliterate(run: Run): Promise<void> {
  const { command, queue, writer, task } = run;
  const isJudged = run.isApproved === true || run.policySize !== undefined;
  const steps = requireCapability(queue, 'obliterate', writer);
  const everything = { ...run, command: { ...command, before: undefined }, confirmed: undefined };
  await steps.seal(queue.address);
  for (let pass = 0; pass < OBLITERATE_PASSES; pass++) {
    await sweep(run, await planRun(isJudged ? run : everything), changeJobs(run));
    task.signal.throwIfAborted();
    if (await steps.erase(queue.address)) return;
    if (isJudged)
      throw conflict(
        'Jobs that came or changed after the request were left alone, so the queue still exists. A queue that can be paused has been left paused.',
      );
  }
  throw conflict(
    'Jobs keep arriving or cannot be removed, so the queue still exists. Stop its producers and try again. A queue that can be paused has been left paused.',
  );
}

async function perform(run: Run): Promise<void> {
  const { command, queue, writer, payload } = run;
  if (isControlAction(command.action)) return control(run, command.action);
  if (command.action === 'obliterate') return obliterate(run);

  const set = await planRun(run, keepsCopies(run));
  if (payload) await run.entry.recordPayloads(await readPayloads(run, set, payload));

  if (command.action === 'add' && payload) {
    const add = requireCapability(queue, 'add', writer);
    const { name, delayMs, maxAttempts } = command;
    return sweep(run, set, (_state, jobs) =>
      Promise.all(jobs.map(({ id }) => add(queue.address, { id, name, payload, delayMs, maxAttempts }))),
    );
  }
  if (command.action === 'retry') return retry(run, set, command, changeJobs(run));
  if (command.action === 'reschedule') return reschedule(run, set, command);
  if (command.action === 'undo') return restoreCopies(run, (write) => sweep(run, set, write));
  return (keepsCopies(run) ? deleteKeepingCopies : sweep)(run, set, changeJobs(run));
}

/** Carries an operation out and closes its entry. If this throws, the entry is left to recovery. */
export async function runOperation(run: Run): Promise<void> {
  const { entry, task, log } = run;
  // Stopping comes first: it is safe even if it cannot be recorded.
  const recordStop = () => task.stoppedBy && void entry.recordStop(task.stoppedBy).catch(() => {});
  task.signal.addEventListener('abort', recordStop);
  try {
    await perform(run);
  } catch (error) {
    const { stoppedBy, signal } = task;
    // A batch may be left without its outcomes, which recovery will record as unknown.
    if (
      error instanceof LeaseLost ||
      (error instanceof InspectorError && error.code === 'ledger_unavailable')
    )
      throw error;
    if (error instanceof CanaryFailed) return entry.close('stopped');
    if (signal.aborted && error === signal.reason)
      return entry.close(stoppedBy ? 'stopped' : 'interrupted', { stoppedBy });
    return entry.close('failed', { error: toFailure(error, log) });
  }
  await entry.close('done');
}
