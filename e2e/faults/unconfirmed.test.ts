import { expect, onTestFinished, test, vi } from 'vitest';
import { CopySet } from '../../server/src/storage/copies/copy-set.ts';
import { bullmqDriver } from '../support/drivers/bullmq.ts';
import { jobsOf } from '../support/drivers/index.ts';
import { openInspector, redisForFile } from '../support/inspector.ts';
import { startProxy } from '../support/proxy.ts';

const redis = await redisForFile();

async function backlogBehindProxy() {
  await bullmqDriver.add(redis.client, 'q', 'waiting', jobsOf(3));
  const proxy = await startProxy(redis);
  onTestFinished(() => proxy.close());
  return { proxy, inspector: openInspector(proxy) };
}

test('a job whose deletion was never confirmed is put back only when asked for', async () => {
  const { proxy, inspector } = await backlogBehindProxy();
  proxy.arm({ write: 1, moment: 'reply' }, proxy.cut);
  const drain = await inspector.act('q', { action: 'drain' });
  expect(drain.counts.unknown).toBe(3);
  const undo = { action: 'undo', operation: drain.id };

  await expect
    .poll(() => inspector.preview('q', undo))
    .toMatchObject({ count: 0, skips: { 'may-have-run': 3 } });
  await expect
    .poll(() => inspector.act('q', { ...undo, includeUnknown: true }))
    .toMatchObject({ counts: { applied: 3 }, settings: { includeUnknown: true } });
});

test('a count from before an unconfirmed undo does not put its jobs back again', async () => {
  const { proxy, inspector } = await backlogBehindProxy();
  const undo = { action: 'undo', operation: (await inspector.act('q', { action: 'drain' })).id };
  const { before } = await inspector.preview('q', undo);
  proxy.arm({ write: 1, moment: 'reply' }, proxy.cut);
  expect((await inspector.act('q', { ...undo, before })).counts.unknown).toBe(3);
  await bullmqDriver.takeNext(redis.client, 'q');

  expect((await inspector.act('q', { ...undo, before })).skips).toEqual({ 'may-have-run': 3 });
  expect(await redis.client.llen('bull:q:wait')).toBe(2);
});

test('a deletion is recorded as applied though the store of its copies fails straight after', async () => {
  const { proxy, inspector } = await backlogBehindProxy();
  const adding = vi.spyOn(CopySet.prototype, 'add');
  onTestFinished(() => adding.mockRestore());
  proxy.arm({ write: 1, moment: 'reply' }, () => adding.mock.contexts[0].close());

  expect((await inspector.act('q', { action: 'drain' })).counts).toMatchObject({ applied: 3, skipped: 0 });
});
