import { afterAll, expect, test } from 'vitest';
import { canInject } from './faults.ts';
import { describePlan, toPlan } from './plan.ts';
import { startStack } from './stack.ts';
import { runRound } from './round.ts';

const stack = await startStack();
afterAll(() => stack.close());

/** Each fault, backend and action, at the moments that are hardest to get right. */
const plans = [
  ['bullmq', 'retry', 'failed', 'kill', 'sweep', 2, 'reply'],
  ['bullmq', 'drain', 'waiting', 'cut', 'sweep', 2, 'request'],
  ['bullmq', 'remove', 'waiting', 'restart', 'undo', 1, 'reply'],
  ['asynq', 'clean', 'failed', 'full disk', 'sweep', 3, 'reply'],
  ['asynq', 'drain', 'waiting', 'freeze', 'sweep', 1, 'request'],
  ['sidekiq', 'remove', 'waiting', 'kill', 'undo', 2, 'reply'],
  ['sidekiq', 'retry', 'delayed', 'cut', 'sweep', 1, 'reply'],
].map(toPlan);

test.for(plans.map((plan) => [describePlan(plan), plan]))('%s', async ([, plan], { skip }) => {
  skip(!canInject(plan.fault), 'Filling the disk of a running process needs Linux');
  expect((await runRound(stack, plan)).problems).toEqual([]);
  expect((await stack.verify()).stdout).toContain('Intact');
});
