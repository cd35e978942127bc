import { setTimeout as sleep } from 'node:timers/promises';
import { FAR_OFF, type Oracle, type Task } from './client.ts';
import { hasHeaders } from './versions.ts';

/** The second is paused, and has a name that breaks any reader that splits or globs keys. */
export const QUEUES = ['mail', 'reports:{eu}*'];

const NOT_UTF8 = Buffer.from([0x00, 0xff, 0xfe, 0x80, 0x0a, 0xc3]);
const LOSSY_JSON = '{"user":9007199254740993,"ratio":1.0,"to":"Zoë"}';

const locked = (id: string, rest: Task = {}): Task => ({ id, payload: id, unique: FAR_OFF, ...rest });

// Ids say which state a task ends in.
const workedTasks: Task[] = [
  { id: 'completed-plain', type: 'render', payload: LOSSY_JSON, retention: FAR_OFF },
  locked('completed-unique', { type: 'thumbnail', retention: FAR_OFF - 3600 }),
  { id: 'retry-plain', type: 'send', payload: NOT_UTF8, maxRetry: 3 },
  locked('retry-unique', { type: 'send' }),
  { id: 'archived-plain', type: 'send', payload: LOSSY_JSON, maxRetry: 0 },
  { id: 'archived-binary', type: 'parse', payload: NOT_UTF8, maxRetry: 5 },
  locked('archived-unique', { type: 'send', maxRetry: 0 }),
];

const activeTasks: Task[] = [
  { id: 'active-2', type: 'export', payload: LOSSY_JSON },
  { id: 'active-1', type: 'export', payload: NOT_UTF8 },
];

const waitingTasks = (headers?: Task['headers']): Task[] => [
  { id: 'pending-plain', payload: LOSSY_JSON, headers, timeout: 90 },
  locked('pending-unique'),
  { id: 'pending-empty', deadline: new Date('2099-01-01T00:00:00Z') },
  { id: 'scheduled-plain', payload: NOT_UTF8, headers, delay: FAR_OFF },
  locked('scheduled-unique', { delay: FAR_OFF - 3600 }),
  { id: 'aggregating-plain', payload: LOSSY_JSON, group: 'daily' },
  { id: 'aggregating-second', payload: NOT_UTF8, group: 'daily' },
  locked('aggregating-unique', { group: 'weekly:eu' }),
];

/** `expect.poll` is not to be had in a hook or in the recorder. */
async function until(what: string, holds: () => Promise<boolean>) {
  const deadline = Date.now() + 60_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(25);
  }
}

async function enqueueAll(oracle: Oracle, queue: string, tasks: Task[]) {
  for (const task of tasks) await oracle.enqueue(queue, task);
}

/**
 * Has the library put tasks in every state. With `live`, its server stays up with every slot taken;
 * without, the server is shut down and nothing is active.
 */
export async function playScenario(oracle: Oracle, { live }: { live: boolean }) {
  const [mail, reports] = QUEUES;
  const held = live ? activeTasks : [];
  await oracle.handle({
    render: { result: '{"pages":3}' },
    thumbnail: { result: NOT_UTF8 },
    send: { error: 'smtp: 421 try again later' },
    parse: { error: 'not a message', skipRetry: true, result: 'read 6 bytes' },
    export: { hang: true },
  });
  await enqueueAll(oracle, mail, [...workedTasks, ...held]);
  await enqueueAll(oracle, reports, [{ id: 'pending-paused', payload: 'Q4' }]);
  await oracle.inspect('PauseQueue', reports);

  await oracle.serve(QUEUES, { concurrency: activeTasks.length });
  await until('the tasks to be worked', async () => {
    const { ProcessedTotal, Active } = await oracle.inspect('GetQueueInfo', mail);
    return ProcessedTotal === workedTasks.length && Active === held.length;
  });
  if (live) {
    await until('a heartbeat that lists the running tasks', async () => {
      const [server] = (await oracle.inspect('Servers')) ?? [];
      return server?.ActiveWorkers?.length === held.length;
    });
  } else await oracle.shutdown();

  const headers = hasHeaders(oracle.version) ? { traceparent: '00-4bf92f35-00f067aa-01' } : undefined;
  await enqueueAll(oracle, mail, waitingTasks(headers));
}
