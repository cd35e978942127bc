import { describeResults, explainResults, FollowUp } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { Reason, toOperation, waitForEnd } from './operations.ts';
import { readQueues } from './queues.ts';
import { defineTool } from './tool.ts';

const Named = z.object({ operation: z.string().describe('Its id') });

const getOperation = defineTool({
  name: 'get_operation',
  description:
    'How far an operation has come, queue by queue, and what can follow it. For a retry, also what became of its jobs and the errors they met.',
  input: Named,
  async run({ operation: id }, call) {
    const { inspector, caller, signal } = call;
    const operation = await inspector.audit.get(id, caller);
    const hasResults = operation.action === 'retry' && operation.counts.applied > 0;
    const results = hasResults ? await inspector.retryResults.read(caller, id, { signal }) : undefined;
    const { remaining, undo, resume } = await inspector.commands.readFollowUps(caller, id);
    return {
      ...toOperation(operation),
      results: results && {
        summary: [`${describeResults(results)}.`, ...explainResults(results)].join(' '),
        errors: results.errors,
        isFinal: results.isFinal,
      },
      jobsToContinue: remaining ?? undefined,
      jobsToUndo: undo?.count,
      queuesToResume: resume ?? undefined,
    };
  },
});

const stopOperation = defineTool({
  name: 'stop_operation',
  description: 'Stops a running operation, in all its queues, after the batch in flight.',
  input: Named,
  writes: { destructiveHint: false, idempotentHint: true },
  async run({ operation }, call) {
    const entry = await call.inspector.commands.stop(call.caller, operation);
    // A refusal is an entry of its own.
    return toOperation(entry.id === operation ? entry : await waitForEnd(entry, call));
  },
});

const continueOperation = defineTool({
  name: 'continue_operation',
  description:
    'Goes on with the jobs that a stopped operation did not reach. Give a `tolerance` to go past a canary in which a few failed. Recorded in the audit ledger.',
  input: Named.extend({
    ...FollowUp.pick({ tolerance: true, ratePerSecond: true, fullSpeed: true }).shape,
    reason: Reason,
  }),
  writes: { destructiveHint: true, idempotentHint: true },
  async run({ operation, ...options }, call) {
    await readQueues(call);
    return toOperation(
      await waitForEnd(await call.inspector.commands.continue(call.caller, operation, options), call),
    );
  },
});

const undoOperation = defineTool({
  name: 'undo_operation',
  description:
    'Puts back the jobs that an operation deleted, or that their queue discarded after a retry. One that was waiting will run. Recorded in the audit ledger.',
  input: Named.extend({ reason: Reason }),
  writes: { destructiveHint: true, idempotentHint: true },
  async run({ operation, ...options }, call) {
    await readQueues(call);
    return toOperation(
      await waitForEnd(await call.inspector.commands.undo(call.caller, operation, options), call),
    );
  },
});

export const operationTools = [getOperation, stopOperation, continueOperation, undoOperation];
