import { limits } from '@queue-inspector/shared/contracts';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SharedQueries } from '../../server/src/services/tasks/shared-queries.ts';
import { Tasks } from '../../server/src/services/tasks/tasks.ts';
import { bullmqDriver } from '../support/drivers/bullmq.ts';
import { jobsOf } from '../support/drivers/index.ts';
import { consoleForTest } from '../support/api.ts';
import { admin, openInspector, redisForFile } from '../support/inspector.ts';

const redis = await redisForFile();
const times = (count, start) => Array.from({ length: count }, (_, index) => start(index));

async function openConsole() {
  const running = await consoleForTest({ redisUrl: redis.url });
  const headers = {
    authorization: `Bearer ${await running.token('admin')}`,
    'content-type': 'application/json',
  };
  return (path, init) => fetch(`${running.url}/api/v1${path}`, { headers, ...init });
}

/** An inspector whose walks through the queue wait for `release`. */
async function heldInspector() {
  await bullmqDriver.add(redis.client, 'q', 'failed', jobsOf(3));
  const inspector = openInspector(redis);
  const { id } = await inspector.queue('q');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  onTestFinished(() => release());
  const { reader } = inspector.core.registry.known(id);
  const walks = [
    [reader.selection, 'select'],
    [reader, 'scan'],
  ].map(([owner, method]) => {
    const walk = owner[method];
    return vi.spyOn(owner, method).mockImplementation(async function* (...args) {
      await released;
      yield* walk(...args);
    });
  });
  return { ...inspector, id, release, counting: walks[0] };
}

test('a body or a URL is read up to its limit and refused beyond it', async () => {
  const request = await openConsole();
  const post = (bytes) => request('/markers', { method: 'POST', body: '{"text":"Deployed"}'.padEnd(bytes) });
  expect((await post(limits.bodyBytes)).status).toBe(200);
  expect((await (await post(limits.bodyBytes + 1)).json()).error.message).toContain('too large');
  expect((await request('/scans', { method: 'POST', body: '{}'.padEnd(limits.listBytes) })).status).toBe(200);

  const get = (bytes) => request(`/queues?padding=${'x'.repeat(bytes)}`);
  expect((await get(limits.headerBytes - 1000)).status).toBe(200);
  expect((await get(limits.headerBytes)).status).toBe(431);
});

test('one stream too many is refused, until another closes', async () => {
  const request = await openConsole();
  const streams = await Promise.all(times(limits.openStreams, () => request('/stream')));
  onTestFinished(() => Promise.all(streams.map(({ body }) => body.cancel())));
  expect(new Set(streams.map(({ status }) => status))).toEqual(new Set([200]));
  expect((await (await request('/stream')).json()).error.code).toBe('too_busy');
  expect((await request('/queues')).status).toBe(200);

  await streams.pop().body.cancel();
  await expect.poll(async () => streams.at(streams.push(await request('/stream')) - 1).status).toBe(200);
});

test('one count too many is refused, until the others end', async () => {
  const { preview, release, counting } = await heldInspector();
  const count = () => preview('q', { action: 'clean', state: 'failed' });
  const counts = times(limits.runningPreviews, count);
  await expect.poll(() => counting.mock.calls).toHaveLength(limits.runningPreviews);
  await expect(count()).rejects.toMatchObject({ code: 'too_busy' });
  release();
  await Promise.all(counts);
  expect((await count()).count).toBe(3);
});

test('one sweep too many is denied, while a pause and a chosen job still go through', async () => {
  const { start, act } = await heldInspector();
  const sweep = () => start('q', { action: 'retry', state: 'failed', all: true });
  await Promise.all(times(limits.runningSweeps, sweep));
  expect(await sweep()).toMatchObject({ status: 'denied', error: { code: 'too_busy' } });
  expect((await act('q', { action: 'pause' })).counts.applied).toBe(1);
  expect((await act('q', { action: 'remove', state: 'failed', ids: ['job-0'] })).counts.applied).toBe(1);
});

test('one scan too many is refused, until the others end', async () => {
  const { core, id, release } = await heldInspector();
  const scan = () => core.scans.start({ queue: id }, admin);
  const scans = await Promise.all(times(limits.runningScans, scan));
  await expect(scan()).rejects.toMatchObject({ code: 'too_many_scans' });
  release();
  await Promise.all(scans.map((each) => each.ended()));
  await expect(scan()).resolves.toHaveProperty('id');
});

test('one long read too many is refused, but one under way can be joined', async () => {
  const queries = new SharedQueries(new Tasks({ onStopRequest() {} }), 'breakdown', 0);
  const endless = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
  const ask = (key) =>
    queries.ask(`${key}`, () => ({ steps: endless, answer: () => ({}) }), { follow: true });
  const asked = times(limits.runningQueries, ask);
  const joined = ask(0);
  await expect(ask('another')).rejects.toMatchObject({ code: 'too_busy' });
  expect(await joined).toEqual({ progress: 0 });
  await Promise.all(asked);
});
