import { afterAll, expect, test } from 'vitest';
import { describePlan, toPlan } from './plan.ts';
import { runRound } from './round.ts';
import { startStack } from './stack.ts';

const stack = await startStack('postgres');
afterAll(() => stack.close());

const plans = [
  ['bullmq', 'retry', 'failed', 'replica killed', 'sweep', 2, 'reply'],
  ['sidekiq', 'remove', 'waiting', 'replica frozen', 'sweep', 2, 'request'],
  ['asynq', 'drain', 'waiting', 'database crash', 'undo', 2, 'reply'],
].map(toPlan);

test.for(plans.map((plan) => [describePlan(plan), plan]))('on PostgreSQL, %s', async ([, plan]) => {
  expect((await runRound(stack, plan)).problems).toEqual([]);
});
