import { copyFileSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { schema as accessSchema } from '../../../server/src/storage/access/schema.ts';
import { headSchema } from '../../../server/src/storage/ledger/kept-head.ts';
import { schema } from '../../../server/src/storage/ledger/schema.ts';
import { openDatabase, toFileName } from '../../../server/src/storage/sqlite/database.ts';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { openApp } from '../../support/bullmq.ts';
import { runCli } from '../../support/console.ts';
import { redisForFile, temporaryFolder } from '../../support/inspector.ts';

const redis = await redisForFile();

/** A running console whose ledger has two entries, all in its main file, and has just been found intact. */
async function verifiedConsole() {
  const app = await openApp(redis, 'q');
  await app.add('a');
  const dataDir = temporaryFolder();
  const running = await consoleForTest({ redisUrl: redis.url, dataDir });
  const api = await signedInClient(running, 'operator', 'dana');
  const queue = await api.queueId('q');
  const act = (action) => api.post('/operations', { queue, action, reason: 'vendor outage' });
  await act('pause');
  await act('resume');
  const change = (sql, file = schema) => openDatabase(dataDir, file).exec(sql).close();
  change('PRAGMA wal_checkpoint(TRUNCATE)');
  const verify = async () => (await api.get('/audit/verification?follow=true')).body;
  expect(await verify()).toMatchObject({ status: 'intact', entries: 2 });

  const cutAfter = (entry) =>
    change(`DROP TRIGGER operations_no_delete; DROP TRIGGER steps_no_delete;
      DELETE FROM steps WHERE operation > ${entry}; DELETE FROM operations WHERE seq > ${entry}`);
  const verifyByCommand = () =>
    runCli(['audit', 'verify', '--data-dir', dataDir]).catch((failure) => failure);
  return {
    running,
    api,
    act,
    change,
    cutAfter,
    verify,
    verifyByCommand,
    dataDir,
    path: join(dataDir, toFileName(schema)),
  };
}

test('bytes that are edited under a running console are seen by its next check', async () => {
  const { verify, path } = await verifiedConsole();
  writeFileSync(path, readFileSync(path, 'latin1').replaceAll('vendor outage', 'nothing wrong'), 'latin1');
  expect(await verify()).toMatchObject({ status: 'damaged', damage: { kind: 'changed' } });
});

test.each([
  ['newest entry is', 1],
  ['entries are all', 0],
])('a ledger whose %s deleted stays damaged, through new entries and a restart', async (_what, entry) => {
  const { running, act, cutAfter, verify, verifyByCommand, dataDir } = await verifiedConsole();
  cutAfter(entry);
  expect((await verify()).damage.kind).toBe('cut_off');
  expect(await verifyByCommand()).toMatchObject({ code: 1, stdout: expect.stringContaining('cut off') });

  for (const action of ['pause', 'resume', 'pause']) expect((await act(action)).status).toBe(200);
  await running.close();
  const restarted = await signedInClient(await consoleForTest({ redisUrl: redis.url, dataDir }));
  expect((await restarted.get('/audit/verification')).body.damage.kind).toBe('rewritten');
});

test('a running console remembers its head when the stored one goes too', async () => {
  const { change, cutAfter, verify } = await verifiedConsole();
  cutAfter(1);
  change('DELETE FROM head', headSchema);
  expect((await verify()).damage.kind).toBe('cut_off');
});

test.each([
  ['deleted', (path) => rmSync(path)],
  ['emptied', (path) => truncateSync(path)],
  ['replaced', (path) => [copyFileSync(path, `${path}.new`), renameSync(`${path}.new`, path)]],
])('a file that is %s under a running console is damage, and nothing more is done', async (_how, harm) => {
  const { act, verify, path } = await verifiedConsole();
  harm(path);
  expect(await verify()).toMatchObject({ status: 'damaged', damage: { kind: 'unreadable' } });
  expect((await act('pause')).status).toBeGreaterThanOrEqual(500);
  expect(await redis.client.hget('bull:q:meta', 'paused')).toBeNull();
});

test('a file that is deleted between two starts is damage, but a backup by itself is sound', async () => {
  const { running, change, verifyByCommand, dataDir, path } = await verifiedConsole();
  const backup = temporaryFolder();
  change(`VACUUM INTO '${join(backup, toFileName(schema))}'`);
  expect((await runCli(['audit', 'verify', '--data-dir', backup])).stdout).toMatch(
    /2 entries.*No head is kept/s,
  );

  await running.close();
  rmSync(path);
  expect(await verifyByCommand()).toMatchObject({ code: 1, stdout: expect.stringContaining('was deleted') });
  const restarted = await signedInClient(await consoleForTest({ redisUrl: redis.url, dataDir }));
  expect((await restarted.get('/audit/verification')).body.damage.kind).toBe('cut_off');
});

test('a stream ends when its caller cannot be checked, and the console goes on', async () => {
  const { api, change } = await verifiedConsole();
  // The sampler's beat is now ahead of the second stream's own timer.
  const first = await api.watch();
  await expect.poll(() => first.events.length).toBeGreaterThan(1);
  const second = await api.watch();
  change('ALTER TABLE tokens RENAME TO away', accessSchema);
  await expect.poll(() => first.ended && second.ended).toBe(true);
  change('ALTER TABLE away RENAME TO tokens', accessSchema);
  expect((await api.get('/queues')).status).toBe(200);
});
