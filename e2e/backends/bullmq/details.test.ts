import { describe, expect, onTestFinished, test } from 'vitest';
import { openApp, versions } from '../../support/bullmq.ts';
import { admin, idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { writeCount } from '../../support/keyspace.ts';

const redis = await redisForFile();

async function openQueues() {
  const inspector = openInspector(redis);
  const ids = Object.fromEntries((await inspector.queues()).map(({ name, id }) => [name, id]));
  return { inspector, ids, core: inspector.core };
}

const complete = async (app, result = 'ok') => (await app.take()).moveToCompleted(result, 'token', false);

describe.each(versions)('BullMQ %s', (version) => {
  test('lists a worker and its job, and marks a job whose lock is gone', async () => {
    const app = await openApp(redis, 'q', { version });
    await app.add('held');
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const worker = app.work(() => released, { name: 'web:1' });
    await expect.poll(() => app.queue.getActiveCount()).toBe(1);
    await expect.poll(() => app.queue.getWorkers()).toHaveLength(1);
    await redis.client.lpush(app.key('active'), 'lost');

    const { core, ids } = await openQueues();
    const { workers, running, gaps } = await core.workers.list(admin);
    const [{ addr }] = await app.queue.getWorkers();
    const { processedOn } = await app.queue.getJob('held');
    const name = ['5.81', '6.9'].includes(version) ? 'web:1' : null;
    expect(workers).toMatchObject([{ id: addr, queues: [ids.q], tags: name ? [name] : [] }]);
    expect(running).toMatchObject([
      { id: 'held', name: 'job', orphan: false, startedAt: processedOn, worker: name },
      { id: 'lost', orphan: true, startedAt: null },
    ]);
    expect(gaps).toEqual([]);
    release();
    await worker.close();
  });

  test('shows logs, progress and the return value', async () => {
    const app = await openApp(redis, 'q', { version });
    const job = await app.add('x');
    await job.log('one');
    await job.log('två');
    await job.updateProgress({ rows: 3 });
    await complete(app, { sent: true });

    const { inspector, core, ids } = await openQueues();
    expect(await inspector.detail('q', 'x')).toMatchObject({
      logLines: 2,
      inFlow: false,
      extras: [
        { label: 'Progress', text: '{"rows":3}' },
        { label: 'Return value', text: '{"sent":true}' },
      ],
    });
    expect(await core.jobExtras.logs(admin, ids.q, 'x')).toEqual({
      lines: ['one', 'två'],
      total: 2,
      next: null,
    });
  });

  test('shows a flow across queues with its blocking children first, and writes nothing', async () => {
    const app = await openApp(redis, 'q', { version });
    const child = (jobId) => ({ name: 'part', queueName: 'q', opts: { jobId } });
    const parent = { name: 'sum', queueName: 'sums', opts: { jobId: 'sum:7:eu' } };
    await app.flows().add({
      name: 'send',
      queueName: 'roots',
      opts: { jobId: 'root' },
      children: [{ ...parent, children: ['done', 'a:b:broken', 'next'].map(child) }],
    });
    await complete(app);
    await app.failNext();

    const { inspector, core, ids } = await openQueues();
    const writes = await writeCount(redis.client);
    expect(await core.jobExtras.flow(admin, ids.sums, 'sum:7:eu')).toMatchObject({
      ancestors: [{ queue: ids.roots, id: 'root', name: 'send', blocks: null, children: 1 }],
      job: { state: 'waiting-children', blocks: 'unfinished', children: 3 },
      children: [
        { queue: ids.q, id: 'a:b:broken', state: 'failed', blocks: 'failed' },
        { id: 'next', state: 'waiting', blocks: 'unfinished' },
        { id: 'done', state: 'completed', blocks: null },
      ],
      nextCursor: null,
    });
    expect(idsOf((await core.jobExtras.flow(admin, ids.q, 'done')).ancestors)).toEqual(['root', 'sum:7:eu']);
    expect((await inspector.detail('roots', 'root')).inFlow).toBe(true);
    await expect(core.jobExtras.flow(admin, ids.q, 'meta')).rejects.toMatchObject({ code: 'job_not_found' });
    expect(await writeCount(redis.client)).toBe(writes);
  });
});

test('pages a large flow, with every failed child on the first page', async () => {
  const app = await openApp(redis, 'q');
  const onFailure = [{ failParentOnFailure: true }, {}, { ignoreDependencyOnFailure: true }];
  const children = Array.from({ length: 400 }, (_, index) => ({
    name: 'part',
    queueName: 'q',
    opts: { jobId: `c${index}`, ...onFailure[index] },
  }));
  await app.flows().add({ name: 'sum', queueName: 'sums', opts: { jobId: 'p' }, children });
  for (const _ of onFailure) await app.failNext();

  const { core, ids } = await openQueues();
  const pages = [await core.jobExtras.flow(admin, ids.sums, 'p')];
  while (pages.at(-1).nextCursor)
    pages.push(await core.jobExtras.flow(admin, ids.sums, 'p', pages.at(-1).nextCursor));
  const all = pages.flatMap((page) => page.children);
  expect(pages.length).toBeGreaterThan(3);
  expect(idsOf(all).sort()).toEqual(children.map(({ opts }) => opts.jobId).sort());
  expect(idsOf(all.slice(0, 2))).toEqual(['c0', 'c1']);
  expect(all.at(-1)).toMatchObject({ id: 'c2', state: 'failed', blocks: null });
  await expect(core.jobExtras.flow(admin, ids.sums, 'p', 'x')).rejects.toMatchObject({
    code: 'invalid_cursor',
  });
});

test('pages a log by lines and by bytes, and cuts a huge line', async () => {
  const app = await openApp(redis, 'q');
  await app.add('x');
  const lines = [
    ...Array.from({ length: 200 }, (_, index) => `${index}`),
    ...Array(50).fill('y'.repeat(20_000)),
  ];
  await redis.client.rpush(app.key('x:logs'), lines);

  const { core, ids } = await openQueues();
  expect(await core.jobExtras.logs(admin, ids.q, 'x')).toEqual({
    lines: lines.slice(0, 200),
    total: 250,
    next: 200,
  });
  const long = await core.jobExtras.logs(admin, ids.q, 'x', 200);
  expect(long.next).toBe(220);
  expect(long.lines[0]).toMatch(/y… \(20000 bytes in all\)$/);
  expect(await core.jobExtras.logs(admin, ids.q, 'x', 999)).toEqual({ lines: [], total: 250, next: null });
});

test('says so where workers cannot be listed, and still lists running jobs', async () => {
  const app = await openApp(redis, 'q');
  await app.add('x');
  await app.take();
  await redis.client.acl('SETUSER', 'default', '-client|list');
  onTestFinished(() => redis.client.acl('SETUSER', 'default', '+@all'));
  expect(await (await openQueues()).core.workers.list(admin)).toMatchObject({
    workers: [],
    running: [{ id: 'x' }],
    gaps: [expect.stringContaining('CLIENT LIST')],
  });
});

test.each(['5.81', '6.9'])(
  'under %s shows the rate limit, whether it binds, and the cap',
  async (version) => {
    const app = await openApp(redis, 'q', { version });
    await app.queue.setGlobalRateLimit(2, 3_600_000);
    await app.queue.setGlobalConcurrency(5);
    const { core, ids } = await openQueues();
    const facts = async () =>
      (await core.queueDetails.statistics(admin, ids.q)).facts.map(({ value }) => value);
    expect(await facts()).toEqual(['2 per 1 h', 'No', '5, with 0 active']);

    for (const id of ['a', 'b']) await app.add(id);
    await app.take();
    expect((await facts())[1]).toBe('No: 1 of 2 started in this window');
    await app.take();
    expect((await facts())[1]).toMatch(/^Yes, for another/);
    await app.queue.rateLimit(3_600_000);
    expect((await facts())[1]).toMatch(/^Yes, by the app/);
  },
);

test('reads a flow under a hash tag, and a child whose queue is gone', async () => {
  const app = await openApp(redis, 'q', { prefix: 'eu:{jobs}' });
  const children = [{ name: 'part', queueName: 'parts', opts: { jobId: 'c' } }];
  await app.flows().add({ name: 'sum', queueName: 'q', opts: { jobId: 'p' }, children });
  const { core, ids } = await openQueues();
  expect((await core.jobExtras.flow(admin, ids.q, 'p')).children).toMatchObject([
    { queue: ids.parts, id: 'c' },
  ]);

  await redis.client.del(await redis.client.keys('eu:{jobs}:parts:*'));
  expect((await core.jobExtras.flow(admin, ids.q, 'p')).children).toMatchObject([
    { queue: null, state: 'missing', blocks: 'unfinished' },
  ]);
});
