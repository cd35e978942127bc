import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InspectorError } from '@queue-inspector/shared/contracts';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readPage } from '../../../server/src/features/scans/pages.ts';
import { openDataFolder } from '../../support/console.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { HOUR, jobsOf } from '../../support/drivers/index.ts';
import { admin, idsOf, openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';

const redis = await redisForFile();
const add = (jobs) => bullmqDriver.add(redis.client, 'q', 'failed', jobs);
const clean = { action: 'clean', state: 'failed' };

test('building the product creates no file', async () => {
  const dataDir = temporaryFolder();
  await openDataFolder(dataDir).close();
  expect(readdirSync(dataDir)).toEqual([]);
});

test('a plan that one process previewed is confirmed in another, with exactly its jobs', async () => {
  await add(jobsOf(3));
  const dataDir = temporaryFolder();
  const [one, other] = [1, 2].map(() => openInspector(redis, { dataDir }));
  const { before } = await one.preview('q', clean);
  // Older than `before`, so only the plan can leave it out.
  await add(jobsOf(1, { id: 'late', endingAt: before - HOUR }));

  expect((await other.act('q', { ...clean, before })).counts).toMatchObject({ requested: 3, applied: 3 });
  expect(idsOf(await one.rows('q', 'failed'))).toEqual(['late']);
});

test('a plan that has expired is refused, and its `before` is not read as a time', async () => {
  await add(jobsOf(3));
  const inspector = openInspector(redis);
  const { before } = await inspector.preview('q', clean);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + HOUR + 1);

  expect((await inspector.act('q', { ...clean, before })).error.code).toBe('preview_expired');
  expect(await redis.client.zcard('bull:q:failed')).toBe(3);
});

test('no plan keeps a payload', async () => {
  await add(jobsOf(1));
  const inspector = openInspector(redis);
  const command = { action: 'add', name: 'charge', payload: '{"password":"hunter2-hunter2"}' };
  const { before } = await inspector.preview('q', command);
  expect((await inspector.act('q', { ...command, before })).status).toBe('done');

  const files = readdirSync(inspector.dataDir).filter((file) => file.includes('.sqlite'));
  expect(files.filter((file) => readFileSync(join(inspector.dataDir, file)).includes('hunter2'))).toEqual([]);
});

test('a scan that fails midway keeps its matches, for pages and for commands', async () => {
  await add(jobsOf(3));
  const inspector = openInspector(redis);
  const { reader } = await inspector.core.registry.get((await inspector.queue('q')).id, admin);
  const scanWhole = reader.scan.bind(reader);
  reader.scan = async function* (...asked) {
    yield* scanWhole(...asked);
    throw new InspectorError('redis_unavailable', 'Redis is away');
  };
  const scan = await inspector.scan('q', { state: 'failed' });

  expect(scan.summary).toMatchObject({ status: 'failed', matched: 3 });
  expect((await readPage(scan, { limit: 5 })).jobs).toHaveLength(3);
  expect((await inspector.act('q', { action: 'remove', scan: scan.id })).counts.applied).toBe(3);
});
