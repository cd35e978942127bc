import type { Outcome } from './drivers/driver.ts';

/** What a handler does. `run` counts the queue's runs from 1, and `runOfJob` those of the job. */
export type Behaviour = (start: { id: string; run: number; runOfJob: number }) => Outcome | Promise<Outcome>;

export const succeeds: Behaviour = () => 'completed';

export const throws: Behaviour = () => 'failed';

export const failsOneIn50: Behaviour = ({ run }) => (run % 50 === 0 ? 'failed' : 'completed');

/** Twice for each job, so that a console which takes these for failures sees two runs in three fail. */
export const putsOff =
  (outcome) =>
  ({ runOfJob }) =>
    runOfJob <= 2 ? outcome : 'completed';
