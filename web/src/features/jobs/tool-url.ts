import { backends } from '@queue-inspector/shared/backends';
import type { Detail, QueueLabel } from '@queue-inspector/shared/contracts';
import { MINUTE } from '../../lib/time.ts';

/** Clocks differ, and some backends store only when a run ended. */
const MARGIN_MS = 5 * MINUTE;
const RUN_STARTS = ['processedAt', 'startedAt'];
const RUN_ENDS = ['finishedAt', 'completedAt', 'failedAt', 'lastFailedAt', 'retriedAt'];

/** A run whose end is not known reaches to now, and a job that has not run is sought from when it was added. */
function findLatestRun({ timeline, state, enqueuedAt }: Detail, { backend }: QueueLabel, now: number) {
  const latest = (keys: string[]) => timeline.findLast(({ key }) => keys.includes(key))?.at;
  const [start, end] = [latest(RUN_STARTS), latest(RUN_ENDS)];
  const from = start ?? end ?? enqueuedAt ?? now;
  const hasEnded = end !== undefined && end >= from && !backends[backend].counters.active.includes(state);
  return { from, to: hasEnded ? end : now };
}

/** A configured link to another tool, filled in for one job. */
export function toolUrl(template: string, job: Detail, queue: QueueLabel, now = Date.now()): string {
  const { from, to } = findLatestRun(job, queue, now);
  const iso = (at: number) => new Date(at).toJSON() as string | null;
  const fields = {
    id: job.id,
    name: job.name,
    queue: queue.name,
    from: iso(from - MARGIN_MS) ?? '',
    to: iso(to + MARGIN_MS) ?? '',
  };
  return template.replaceAll(/\{(id|name|queue|from|to)\}/g, (_, field: keyof typeof fields) =>
    encodeURIComponent(fields[field].toWellFormed()),
  );
}
