import fc from 'fast-check';
import { faultsByStore } from './faults.ts';
import { moments } from '../support/proxy.ts';

const pick = (...choices) => fc.noBias(fc.constantFrom(...choices));

const planFor = (store) =>
  fc.record({
    backend: pick('bullmq', 'asynq', 'sidekiq'),
    sweep: pick(
      { action: 'retry', role: 'failed' },
      { action: 'retry', role: 'delayed' },
      { action: 'remove', role: 'failed' },
      { action: 'remove', role: 'waiting' },
      { action: 'clean', role: 'failed' },
      { action: 'drain', role: 'waiting' },
    ),
    fault: pick(...Object.keys(faultsByStore[store])),
    during: pick('sweep', 'undo'),
    write: pick(1, 2, 3),
    moment: pick(...moments),
  });

/** All that a seed decides. How the workers interleave with it is up to the machine. */
export function planRound(seed, store) {
  const [{ sweep, during, ...plan }] = fc.sample(planFor(store), { seed, numRuns: 1 });
  return { ...plan, ...sweep, during: sweep.action === 'retry' ? 'sweep' : during };
}

export const toPlan = ([backend, action, role, fault, during, write, moment]) => ({
  backend,
  action,
  role,
  fault,
  during,
  write,
  moment,
});

export const describePlan = ({ backend, action, role, fault, during, write, moment }) =>
  `${backend}, ${action} of ${role} jobs: ${fault} at write ${write} of the ${during} (${moment})`;
