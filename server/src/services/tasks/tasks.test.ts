import { spawnSync } from 'node:child_process';
import { limits } from '@queue-inspector/shared/contracts';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../e2e/support/inspector.ts';
import { loadSettings } from '../../config/settings.ts';
import { leaseSchema } from '../../storage/leases/leases.ts';
import { openDatabase } from '../../storage/sqlite/database.ts';
import { createStores } from '../../storage/stores.ts';
import { LEASE_MS } from './lease.ts';
import { LeaseLost } from './task.ts';
import { Tasks } from './tasks.ts';

/** Two processes on one folder, whose timers stand still until the test moves them. */
function openTwo() {
  const dataDir = temporaryFolder();
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const [one, other] = [1, 2].map(() => {
    const stores = createStores(loadSettings({ dataDir }, {}));
    onTestFinished(() => stores.close());
    return new Tasks(stores.leases);
  });
  return { one, other, dataDir };
}

const standStill = () => vi.setSystemTime(Date.now() + LEASE_MS + 1);

test('of all who claim a name at once, one gets it, until its task ends', async () => {
  const { one, other } = openTwo();
  const claimed = await Promise.all([one, other, one, other].map((tasks) => tasks.claim('sweep', 'a')));
  expect(claimed.filter(Boolean)).toHaveLength(1);
  await claimed.find(Boolean).end();
  expect(await other.claim('sweep', 'a')).toBeDefined();
});

test('a lease that is renewed is never free', async () => {
  const { one, other } = openTwo();
  await one.claim('sweep', 'a');
  await vi.advanceTimersByTimeAsync(3 * LEASE_MS);
  expect(await other.claim('sweep', 'a')).toBeUndefined();
});

test('a task that stood still goes on if nobody took its lease', async () => {
  const { one, other } = openTwo();
  const task = await one.claim('sweep', 'a');
  standStill();
  await task.assertLease();
  expect(await other.claim('sweep', 'a')).toBeUndefined();
});

test('a task whose lease was taken is stopped, even after the other has ended, and frees nothing', async () => {
  const { one, other } = openTwo();
  const task = await one.claim('sweep', 'a');
  standStill();
  await (await other.claim('sweep', 'a')).end();
  await expect(task.assertLease()).rejects.toThrow(LeaseLost);
  expect(task.signal.aborted).toBe(true);

  await other.claim('sweep', 'a');
  await task.end();
  expect(await one.claim('sweep', 'a')).toBeUndefined();
});

test.each([
  ['on this host is taken at once', 'host', true],
  ['on another host is waited for', `'elsewhere'`, false],
])('the lease of a process that has exited %s', async (_how, host, isTaken) => {
  const { one, other, dataDir } = openTwo();
  await one.claim('sweep', 'a');
  const { pid } = spawnSync(process.execPath, ['--version']);
  openDatabase(dataDir, leaseSchema).exec(`UPDATE leases SET pid = ${pid}, host = ${host}`).close();
  expect((await other.claim('sweep', 'a')) !== undefined).toBe(isTaken);
});

test('a lease that could not be released is free to its own process at once', async () => {
  const { one, dataDir } = openTwo();
  const task = await one.claim('sweep', 'a');
  const change = (sql) => openDatabase(dataDir, leaseSchema).exec(sql).close();
  change(`CREATE TRIGGER broken BEFORE DELETE ON leases BEGIN SELECT RAISE(ABORT, 'disk is full'); END`);
  await task.end();
  change('DROP TRIGGER broken');
  expect(await one.claim('sweep', 'a')).toBeDefined();
});

test('another process can stop a task, and the task knows by whom', async () => {
  const { one, other } = openTwo();
  const task = await one.claim('sweep', 'a');
  await other.stop('a', { id: 'dana' });
  await vi.advanceTimersByTimeAsync(LEASE_MS / 2);
  expect([task.signal.aborted, task.stoppedBy]).toEqual([true, { id: 'dana' }]);
});

test('a limit holds for claims that come at once, and for its own kind alone', async () => {
  const { one } = openTwo();
  const names = Array.from({ length: limits.runningSweeps + 3 }, (_, index) => `${index}`);
  const claims = await Promise.allSettled(names.map((name) => one.claim('sweep', name)));
  expect(claims.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(3).fill('too_busy'));
  expect(await one.claim('action', 'pause')).toBeDefined();
});
