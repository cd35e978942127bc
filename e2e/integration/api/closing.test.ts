import { readdirSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { schema } from '../../../server/src/storage/ledger/schema.ts';
import { openDatabase } from '../../../server/src/storage/sqlite/database.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { clientOf, consoleForTest, signedInClient } from '../../support/api.ts';
import { openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';

const redis = await redisForFile();

const MEGABYTE = 2 ** 20;
const BATCH = 1000;

function batchesBegun(dataDir) {
  const ledger = openDatabase(dataDir, schema);
  const count = ledger.prepare("SELECT count(*) FROM steps WHERE kind = 'batch'").pluck().get();
  ledger.close();
  return count;
}

/** A stream that is not read until `read` is called. */
async function openStream(url, token) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    get(`${url}/api/v1/stream`, { headers: { authorization: `Bearer ${token}` } }, resolve).on(
      'error',
      reject,
    );
  });
  onTestFinished(() => void response.destroy());
  const stream = {
    bytes: 0,
    dropped: false,
    read: () => response.on('data', (chunk) => (stream.bytes += chunk.length)),
  };
  response.on('error', () => (stream.dropped = true));
  return stream;
}

test('a client that stops reading its stream is dropped, and the others are not', async () => {
  // Long names make each delta weigh megabytes.
  const names = Array.from({ length: 40 }, (_, index) => `${index}`.padEnd(100_000, 'q'));
  for (const name of names) await redis.client.hset(`bull:${name}:meta`, 'opts.maxLenEvents', 10_000);
  const running = await consoleForTest({ redisUrl: redis.url });
  const token = await running.token('viewer');
  await clientOf(running, token).queueId(names[0]);
  const [slow, quick] = [await openStream(running.url, token), await openStream(running.url, token)];
  quick.read();

  const changeEveryQueue = async () => {
    await Promise.all(names.map((name) => redis.client.lpush(`bull:${name}:wait`, 'job')));
    return quick.bytes;
  };
  await expect.poll(changeEveryQueue, { interval: 500, timeout: 100_000 }).toBeGreaterThan(36 * MEGABYTE);

  slow.read();
  await expect.poll(() => slow.dropped).toBe(true);
  expect(slow.bytes).toBeLessThan(quick.bytes);
  expect(quick.dropped).toBe(false);
});

test('SIGTERM lets the batch in flight finish, starts no other, and closes streams and files', async () => {
  const total = 20_000;
  await bullmqDriver.add(redis.client, 'q', 'waiting', jobsOf(total));
  const dataDir = temporaryFolder();
  const running = await consoleForTest({ redisUrl: redis.url, dataDir });
  const api = await signedInClient(running);
  const queue = await api.queueId('q');
  const stream = await api.watch();
  const left = () => redis.client.llen('bull:q:wait');

  const answer = api.post('/operations', { queue, action: 'drain', keepCopy: false });
  await expect.poll(left, { interval: 1 }).toBeLessThan(total);
  await redis.client.call('CLIENT', 'PAUSE', 60_000, 'WRITE');
  const leftAtSignal = await left();
  // The ledger names a batch before Redis gets it.
  await expect.poll(() => batchesBegun(dataDir) * BATCH).toBeGreaterThan(total - leftAtSignal);
  const closed = running.close('SIGTERM');
  await expect.poll(running.output).toContain('Stopping');
  await redis.client.call('CLIENT', 'UNPAUSE');
  await closed;

  expect(await running.exited).toBe(0);
  await expect.poll(() => stream.ended).toBe(true);
  expect(readdirSync(dataDir).filter((name) => name.endsWith('-wal'))).toEqual([]);
  const leftAtExit = await left();
  expect(leftAtExit).toBe((Math.ceil(leftAtSignal / BATCH) - 1) * BATCH);
  expect(await openInspector(redis, { dataDir }).operation((await answer).body.id)).toMatchObject({
    status: 'interrupted',
    counts: { applied: total - leftAtExit, unknown: 0 },
  });
});
