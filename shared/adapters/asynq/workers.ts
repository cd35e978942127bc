import { z } from 'zod';
import type { RunningJob, Workers, Worker } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import { unlessWrongType } from '../redis/errors.ts';
import { readPipelined } from '../redis/pipelined-read.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { AttachingScript, luaList } from '../redis/script.ts';
import { type Position, sliceReply } from '../redis/walk.ts';
import { clip } from '../common/text.ts';
import { serves } from './directory.ts';
import { toAddress, pendingKey, toStateKey, workersKey } from './keys.ts';
import { decodeWorkerReport, timestampToTime, type Server } from './schema.ts';

const Active = z.object({ id: z.string(), type: z.number().optional(), orphan: z.boolean() });

const running = new AttachingScript('asynq/running', sliceReply(Active));
const reports = new AttachingScript('asynq/workers', luaList(z.object({ report: z.number().optional() })));

const TASKS_READ = 1000;
const QUEUES_AT_ONCE = 200;
const STATUSES: Record<string, Worker['status']> = { stopped: 'quiet', closed: 'stopping' };

const toServerId = ({ host, pid, serverId }: Server) => `${host}:${pid}:${serverId}`;

function toWorker(server: Server, prefix: string): Worker {
  return {
    id: toServerId(server),
    name: `${server.host}:${server.pid}`,
    status: STATUSES[server.status] ?? 'running',
    startedAt: timestampToTime(server.startTime),
    concurrency: Math.max(server.concurrency, 0),
    queues: Object.keys(server.queues).map((name) => toAddress(prefix, name).identity),
    tags: server.strictPriority ? ['strict priority'] : [],
  };
}

/** Among thousands of queues, few have a task running. */
async function* selectBusy(redis: RedisConnection, queues: QueueAddress[]): AsyncIterable<QueueAddress> {
  for (let from = 0; from < queues.length; from += QUEUES_AT_ONCE) {
    const some = queues.slice(from, from + QUEUES_AT_ONCE);
    const found = await readPipelined(redis, (client) =>
      Promise.all(some.map((queue) => client.exists(toStateKey(queue, 'active').key))),
    );
    yield* some.filter((_, index) => found?.[index] !== 0);
  }
}

async function readActive(redis: RedisConnection, queues: QueueAddress[]) {
  const jobs: RunningJob[] = [];
  for await (const queue of selectBusy(redis, queues)) {
    let from: Position | undefined;
    do {
      if (jobs.length >= TASKS_READ) return { jobs, isCut: true };
      const count = Math.min(TASKS_READ - jobs.length, 100);
      const { answer, attachments } = await running.read(redis, pendingKey(queue), { from, count });
      for (const { id, type = -1, orphan } of answer.items) {
        const name = clip(attachments[type]?.toString() ?? '');
        jobs.push({ queue: queue.identity, id, name, startedAt: null, worker: null, orphan });
      }
      from = answer.next;
    } while (from);
  }
  return { jobs, isCut: false };
}

/** Marks those of the active jobs that a server says it runs. Ids are unique only within a queue. */
async function claimFor(
  redis: RedisConnection,
  prefix: string,
  server: Server,
  jobs: RunningJob[],
): Promise<void> {
  const key = workersKey(prefix, toServerId(server));
  const held = new Set(await redis.send((client) => client.hkeys(key).catch(unlessWrongType)));
  const claimed = jobs.filter(({ id }) => held.has(id));
  while (claimed.length > 0) {
    const { answer, attachments } = await reports.read(redis, key, { ids: claimed.map(({ id }) => id) });
    for (const [index, job] of claimed.splice(0, answer.length).entries()) {
      const bytes = attachments[answer[index]?.report ?? -1];
      const report = bytes && decodeWorkerReport(bytes);
      if (!report || toAddress(prefix, report.queue).identity !== job.queue) continue;
      job.worker = toServerId(server);
      job.startedAt = timestampToTime(report.startTime);
    }
  }
}

/** When an active task began, if a server has reported it yet. */
export async function readStartTime(
  redis: RedisConnection,
  queue: QueueAddress,
  id: string,
  servers: Server[],
) {
  const job: RunningJob = {
    queue: queue.identity,
    id,
    name: '',
    startedAt: null,
    worker: null,
    orphan: false,
  };
  for (const server of servers) {
    if (job.worker === null && serves(server, queue.name)) await claimFor(redis, queue.prefix, server, [job]);
  }
  return job.startedAt;
}

/** The active lists say what is running. Servers add where and since when, but only every few seconds. */
export async function readWorkers(
  redis: RedisConnection,
  prefix: string,
  queues: QueueAddress[],
  allServers: Server[],
): Promise<Workers> {
  const servers = allServers.filter((server) => queues.some(({ name }) => serves(server, name)));
  const { jobs, isCut } = await readActive(redis, queues);
  if (jobs.length > 0) for (const server of servers) await claimFor(redis, prefix, server, jobs);
  return {
    workers: servers.map((server) => toWorker(server, prefix)),
    running: jobs.sort((a, b) => (a.startedAt ?? Number.MAX_VALUE) - (b.startedAt ?? Number.MAX_VALUE)),
    gaps: isCut ? [`Only the first ${TASKS_READ} active Asynq tasks were read.`] : [],
  };
}
