import fc from 'fast-check';
import { faults } from './faults.ts';
import { moments } from '../support/proxy.ts';

const pick = (...choices) => fc.noBias(fc.constantFrom(...choices));

const Plan = fc.record({
  backend: pick('bullmq', 'asynq', 'sidekiq'),
  sweep: pick(
    { action: 'retry', role: 'failed' },
    { action: 'retry', role: 'delayed' },
    { action: 'remove', role: 'failed' },
    { action: 'remove', role: 'waiting' },
    { action: 'clean', role: 'failed' },
    { action: 'drain', role: 'waiting' },
  ),
  fault: pick(...Object.keys(faults)),
  during: pick('sweep', 'undo'),
  write: pick(1, 2, 3),
  moment: pick(...moments),
});

/** All that a seed decides. How the workers interleave with it is up to the machine. */
export function planRound(seed) {
  const [{ sweep, during, ...plan }] = fc.sample(Plan, { seed, numRuns: 1 });
  return { ...plan, ...sweep, during: sweep.action === 'retry' ? 'sweep' : during };
}

export const describePlan = ({ backend, action, role, fault, during, write, moment }) =>
  `${backend}, ${action} of ${role} jobs: ${fault} at write ${write} of the ${during} (${moment})`;
