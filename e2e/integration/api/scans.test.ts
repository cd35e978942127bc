import { expect, test, vi } from 'vitest';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { HOUR, jobsOf } from '../../support/drivers/index.ts';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { admin, openInspector, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();

const add = (role, jobs, queue = 'q') => bullmqDriver.add(redis.client, queue, role, jobs);

test('a viewer can scan, read the causes and export, but not sweep', async () => {
  await add('failed', jobsOf(3, { payload: '[{"customer":7}]' }));
  const running = await consoleForTest({ redisUrl: redis.url });
  const token = await running.token('viewer');
  const api = await signedInClient(running, 'viewer');
  const queue = await api.queueId('q');
  const { id } = (await api.post('/scans', { queue, state: 'failed' })).body;
  const get = async (view) => (await api.get(`/scans/${id}${view}`)).body;
  await expect.poll(() => get('')).toMatchObject({ status: 'done', scanned: 3, total: 3, matched: 3 });

  expect((await get('/causes')).causes).toMatchObject([{ pattern: 'It broke', count: 3 }]);
  expect((await get('/breakdown?path=0.customer')).values).toEqual([{ value: '7', count: 3 }]);
  expect((await get('/jobs?limit=2')).jobs).toMatchObject([{ id: 'job-2', queue }, { id: 'job-1' }]);
  const file = await fetch(`${running.url}/api/v1/scans/${id}/export?format=csv`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect([file.headers.get('content-type'), (await file.text()).trim().split('\n').length]).toEqual([
    'text/csv; charset=utf-8',
    4,
  ]);
  expect((await api.post('/operations', { queue, action: 'retry', scan: id })).status).toBe(403);

  for (const view of ['jobs?', 'fields?', 'export?', 'breakdown?path=0&'])
    expect(await api.get(`/scans/${id}/${view}cause=unheard-of`)).toMatchObject({
      status: 400,
      body: { error: { code: 'invalid_request', message: 'That scan has found no such cause.' } },
    });

  for (const [body, code] of [
    [{ queue, txt: 'mistyped' }, 'invalid_request'],
    [{ text: 'x'.repeat(1001) }, 'invalid_request'],
    [{ from: 2, to: 1 }, 'invalid_request'],
    [{ state: 'broken' }, 'invalid_state'],
    [{ queue: 'nowhere' }, 'queue_not_found'],
  ])
    expect((await api.post('/scans', body)).body.error.code).toBe(code);
});

test('a command that could be read as wider than it was meant is refused', async () => {
  await add('failed', jobsOf(2));
  await add('failed', jobsOf(2), 'other');
  const inspector = openInspector(redis);
  const { id: scan } = await inspector.scan('q', {});

  for (const [name, command] of [
    ['q', { action: 'remove', state: 'failed' }],
    ['q', { action: 'remove', scan, cause: 'unheard-of' }],
    ['q', { action: 'remove', scan, cause: '' }],
    ['q', { action: 'remove', scan, ids: ['job-0'] }],
    ['q', { action: 'remove', state: 'failed', all: true, cause: 'x' }],
    ['q', { action: 'remove', state: 'failed', all: true, canary: 1 }],
    ['q', { action: 'clean', state: 'failed', scan }],
    ['other', { action: 'remove', scan }],
  ])
    expect(await inspector.act(name, command)).toMatchObject({
      status: 'denied',
      error: { code: 'invalid_request' },
    });
});

test('an idempotency key answers its own command again, and no other', async () => {
  await add('failed', jobsOf(1));
  const inspector = openInspector(redis);
  const retry = { action: 'retry', state: 'failed', all: true, idempotencyKey: 'k' };
  const { id } = await inspector.act('q', retry);

  expect((await inspector.act('q', { ...retry, reason: 'Again' })).id).toBe(id);
  expect(await inspector.act('q', { action: 'pause', idempotencyKey: 'k' })).toMatchObject({
    status: 'denied',
    error: { code: 'conflict' },
  });
});

test('a hand-written `before` counts afresh each time', async () => {
  const inspector = openInspector(redis);
  const clean = { action: 'clean', state: 'failed', before: Date.now() };
  for (const name of ['first', 'second']) {
    await add('failed', jobsOf(1, { name }));
    expect((await inspector.act('q', clean)).counts.applied).toBe(1);
  }
});

test('a stopped scan keeps its matches so far, and says that it is not whole', async () => {
  await add('failed', jobsOf(120_000));
  const inspector = openInspector(redis);
  await inspector.queues();
  const scan = await inspector.core.scans.start({ text: 'broke' }, admin);
  await scan.stop();
  const { status, scanned, total, matched } = scan.summary;

  expect([status, total, matched]).toEqual(['stopped', 120_000, scanned]);
  expect(scanned).toBeLessThan(total);
  expect(await inspector.core.scans.breakDown(scan.id, admin, { path: '0' })).toMatchObject({
    read: scanned,
    approximate: true,
  });
});

test('a state that cannot be read fails the scan, and hides no other match', async () => {
  await add('failed', jobsOf(2));
  await redis.client.set('bull:q:delayed', 'x');
  expect((await openInspector(redis).scan('q', {})).summary).toMatchObject({
    status: 'failed',
    matched: 2,
    error: { message: 'The delayed jobs of q cannot be read.' },
  });
});

test('a scan that nobody has used for an hour is gone, from the disk too', async ({ onTestFinished }) => {
  await add('failed', jobsOf(2));
  const inspector = openInspector(redis);
  const scan = await inspector.scan('q', {});
  vi.setSystemTime(Date.now() + HOUR + 60_000);
  onTestFinished(() => void vi.useRealTimers());

  await expect(inspector.core.scans.get(scan.id, admin)).rejects.toThrow('no such scan');
  await expect.poll(() => scan.readMatches()[Symbol.asyncIterator]().next()).toMatchObject({ done: true });
});
