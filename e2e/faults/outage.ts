import { bullmqDriver } from '../support/drivers/bullmq.ts';
import { drivers, jobsOf } from '../support/drivers/index.ts';
import { readKeyspace } from '../support/keyspace.ts';
import { createOperator } from './operator.ts';
import { until } from '../support/until.ts';

export const outages = { stopped: ['kill', 'start'], frozen: ['freeze', 'thaw'] };

/** Leaves something for every route to act on: a scan, a retry, a removal to undo and one to continue. */
async function prepare(stack) {
  await stack.redis.client.flushall();
  for (const driver of drivers) {
    for (const role of ['waiting', 'delayed', 'failed'])
      await driver.add(stack.redis.client, driver.backend, role, jobsOf(5, { name: role }));
  }
  for (const { backend } of drivers) await stack.queueId(backend);
  const queue = await stack.queueId(bullmqDriver.backend);
  const operator = createOperator(stack, queue);
  const act = async (command) => (await stack.post('/operations', { queue, ...command })).id;

  const retry = await act({ action: 'retry', state: 'failed', ids: ['failed-0'] });
  const removal = await act({ action: 'remove', state: 'delayed', all: true, ratePerSecond: 0.01 });
  await until('a removal', async () => (await stack.get(`/operations/${removal}`)).counts.applied);
  await stack.post(`/operations/${removal}/stop`);
  const { id: scan } = await stack.post('/scans', { queue });
  await until('the scan', async () => (await stack.get(`/scans/${scan}`)).status === 'done');
  await until('the operations to end', operator.isIdle);
  return { queue, retry, removal, scan, operator };
}

/** Input that takes a route as far as Redis. Any other route is asked once, with none. */
const inputsOf = ({ queue }) => ({
  'GET /queues/{queue}/jobs': [{ query: 'state=failed' }],
  'GET /queues/{queue}/job': [{ query: 'id=failed-1' }],
  'POST /queues/{queue}/job/reveal': [{ body: { id: 'failed-1' } }],
  'GET /find': [{ query: 'id=failed-1' }],
  'GET /scans/{id}/breakdown': [{ query: 'path=0' }],
  'GET /report': [{ query: `queue=${queue}` }],
  'GET /audit/job': [{ query: 'jobId=failed-0' }],
  'POST /scans': [{ body: { queue } }, { body: {} }],
  'POST /operations/preview': [{ body: { queue, action: 'drain' } }],
  'POST /operations': [
    { body: { queue, action: 'pause' } },
    { body: { queue, action: 'drain' } },
    { body: { queue, action: 'retry', state: 'failed', ids: ['failed-1'] } },
    { body: { queue, action: 'obliterate', confirm: bullmqDriver.backend } },
    { body: { queue: 'unheard-of', action: 'pause' } },
  ],
});

function pathOf(route, { queue, retry, removal, scan }) {
  const id = route.startsWith('/scans') ? scan : route.endsWith('/results') ? retry : removal;
  return `/api/v1${route.replace('{queue}', queue).replace('{id}', id)}`;
}

async function timed(stack, method, path, { query = '', body } = {}) {
  const askedAt = performance.now();
  const response = await stack.request(method, `${path}?${query}`, body);
  const isStream = response.headers.get('content-type')?.includes('event-stream');
  // A download that has begun can only fail by breaking off.
  const text = await (isStream ? response.body.cancel() : response.text()).catch(() => 'broken off');
  return { status: response.status, text: text ?? '', ms: Math.round(performance.now() - askedAt) };
}

/** Asks every route of the OpenAPI document at once during an outage. Returns their answers, and Redis around it. */
export async function walkRoutes(stack, outage) {
  const prepared = await prepare(stack);
  const inputs = inputsOf(prepared);
  const { paths } = await stack.get('/openapi.json');
  const calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path.replace(/^\/api\/v1/, '')]),
  );
  calls.push(['GET', '/metrics']);
  const before = await readKeyspace(stack.redis.client);

  const [begin, end] = outages[outage];
  await stack.redis[begin]();
  const answers = await Promise.all(
    calls.flatMap(([method, route]) =>
      (inputs[`${method} ${route}`] ?? [{}]).map(async (input) => ({
        route: `${method} ${route}`,
        ...(await timed(stack, method, route === '/metrics' ? route : pathOf(route, prepared), input)),
      })),
    ),
  );
  await until('the operations to fail', prepared.operator.isIdle);
  await until('the counts to be stale', async () =>
    (await stack.get('/queues')).queues.every(({ stale }) => stale),
  );
  await stack.redis[end]();
  await until('fresh counts', async () => (await stack.get('/queues')).queues.every(({ stale }) => !stale));
  // Writes have a connection of their own, and this one passes through it behind any that were late.
  await until('a write', async () => {
    const { status } = await stack.post('/operations', { queue: prepared.queue, action: 'resume' });
    return status === 'done';
  });
  return { answers, before, after: await readKeyspace(stack.redis.client) };
}
