// Made-up samples, for verdicts that would take real workers too long to earn.
import { unseenRuns } from '@queue-inspector/shared/adapters';
import { VerdictTracker } from '../../../server/src/services/verdicts/tracker.ts';

export const START = 1_800_000_000_000;

/** Every verdict, each kind that was told in order, and the last sentence. */
export function replay(samples, backend = 'bullmq', norms = {}, restMs = 0) {
  const watch = new VerdictTracker(backend, norms, restMs);
  const verdicts = samples.map((sample) => watch.update({ states: {}, tally: null, ...sample }, sample.at));
  const kinds = verdicts.map(({ kind }) => kind).filter((kind, index, all) => kind !== all[index - 1]);
  return { verdicts, kinds, text: verdicts.at(-1).text };
}

/** A sample each second of a queue with two busy workers whose runs are not seen, as `at` changes it. */
export function buildSeries(seconds, at) {
  return Array.from({ length: seconds }, (_, second) => {
    const now = START + second * 1000;
    const { waiting = 0, active = 2, failed = 0, ...rest } = at(second, now);
    return {
      ...unseenRuns,
      at: now,
      paused: false,
      counts: { waiting, active, delayed: 0, failed, completed: 0, paused: 0 },
      workers: 2,
      retrying: null,
      newestFailureAt: null,
      oldestWaitingAt: waiting > 0 ? now - 2000 : null,
      oldestActiveAt: null,
      ...rest,
    };
  });
}
