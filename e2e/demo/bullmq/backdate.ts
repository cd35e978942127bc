// Moves what the library has just written back to the times at which it is meant to have happened.
import type { Redis } from 'ioredis';
import type { Clients } from './clients.ts';
import type { PastJob } from './past-jobs.ts';

/** A score in `delayed` keeps its low 12 bits for the order within a millisecond. */
const DELAYED_SCALE = 4096;

/** `jobs` is by id. */
export async function backdate({ queue }: Clients, jobs: Map<string, PastJob>, redis: Redis): Promise<void> {
  const writes = redis.pipeline();
  // By what is stored, since a write to a job that the library has deleted would bring a part of it back.
  for (const state of ['completed', 'failed', 'delayed']) {
    for (const id of await redis.zrange(queue.toKey(state), 0, -1)) {
      const { addedAt, runs = [], dueAt } = jobs.get(id) ?? {};
      const last = runs.at(-1);
      if (!last) continue;
      const ending = dueAt ? { delay: dueAt - last.endedAt } : { delay: 0, finishedOn: last.endedAt };
      writes.hset(queue.toKey(id), { timestamp: addedAt, processedOn: last.startedAt, ...ending });
      writes.zadd(queue.toKey(state), dueAt ? dueAt * DELAYED_SCALE : last.endedAt, id);
    }
  }

  // The console counts runs from this stream, and would take the whole past for the last few seconds.
  const stream = queue.toKey('events');
  const events = retimeEvents(await redis.xrange(stream, '-', '+'), jobs);
  writes.del(stream);
  for (const [index, { at, fields }] of events.entries()) writes.xadd(stream, `${at}-${index}`, ...fields);

  const refusal = (await writes.exec())?.find(([error]) => error)?.[0];
  if (refusal) throw refusal;
}

/** Oldest first, without the events that are about no job. */
function retimeEvents(entries: [string, string[]][], jobs: Map<string, PastJob>) {
  const runsBegun = new Map<string, number>();
  const events = entries.flatMap(([, fields]) => {
    const valueOf = (field: string) => fields.find((_, at) => at % 2 === 1 && fields[at - 1] === field);
    const [name, id = ''] = [valueOf('event'), valueOf('jobId')];
    const job = jobs.get(id);
    if (!job) return [];

    const begun = (runsBegun.get(id) ?? 0) + (name === 'active' ? 1 : 0);
    runsBegun.set(id, begun);
    const [run, next] = [job.runs[begun - 1], job.runs[begun]];
    const retimed = (at: number | undefined, values = fields) => (at ? [{ at, fields: values }] : []);
    if (begun === 0) return retimed(job.addedAt);
    if (name === 'active') return retimed(run?.startedAt);
    if (name === 'waiting') return retimed(next?.startedAt);
    if (name !== 'delayed') return retimed(run?.endedAt);
    return retimed(run?.endedAt, fields.with(fields.indexOf('delay') + 1, `${next?.startedAt ?? job.dueAt}`));
  });
  return events.sort((a, b) => a.at - b.at);
}
