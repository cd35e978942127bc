import { describe, expect, test } from 'vitest';
import { openApp } from '../../support/bullmq.ts';
import { admin, openInspector, redisForFile } from '../../support/inspector.ts';
import { checkpoint, readKeyspace } from '../../support/keyspace.ts';

const redis = await redisForFile();

const YEARLY = { pattern: '0 6 1 1 *', tz: 'Europe/Oslo' };
const data = { report: 'revenue' };

const scheduler = {
  kind: 'scheduler',
  declare: ({ queue }, rule) =>
    queue.upsertJobScheduler('eu:yearly', rule, { name: 'build', data, opts: { attempts: 4 } }),
  remove: ({ queue }, id) => queue.removeJobScheduler(id),
};
const repeatable = {
  kind: 'repeatable',
  declare: ({ queue }, repeat) => queue.add('build', data, { repeat, attempts: 4 }),
  remove: ({ queue }, id) => queue.removeRepeatableByKey(id),
};

const schedulesOf = async ({ core }) => (await core.schedules.list(admin)).schedules;

describe.each([
  { version: '4.18', ...repeatable },
  { version: '5.1', ...repeatable },
  { version: '5.81', ...repeatable },
  { version: '5.81', ...scheduler },
  { version: '6.9', ...scheduler },
])('a $kind of BullMQ $version', ({ version, declare, remove }) => {
  async function open(rule = YEARLY) {
    const app = await openApp(redis, 'q', { version });
    const pending = await declare(app, rule);
    const inspector = openInspector(redis);
    const [schedule] = await schedulesOf(inspector);
    return { app, pending, inspector, schedule };
  }

  test('is listed with its next run', async () => {
    const { pending, schedule } = await open();
    expect(schedule).toMatchObject({
      name: 'build',
      cadence: '0 6 1 1 * (Europe/Oslo)',
      lastAt: null,
      preview: JSON.stringify(data),
      runs: [],
    });
    expect(schedule.nextAt).toBe(
      Math.floor((await redis.client.zscore('bull:q:delayed', pending.id)) / 4096),
    );
  });

  test('shows its last runs, and no next one once it has reached its limit', async () => {
    const { app, inspector } = await open({ every: 100, limit: 2 });
    const ran = await app.run(2);
    const [schedule] = await schedulesOf(inspector);
    expect(schedule).toMatchObject({ cadence: 'every 100 ms', nextAt: null, lastAt: expect.any(Number) });
    expect(new Set(schedule.runs.map(({ id }) => id))).toEqual(new Set(ran));
  });

  test('runs now, and the series is as it was', async () => {
    const { app, inspector, schedule } = await open();
    const series = async () =>
      Object.entries(await readKeyspace(redis.client)).filter(([key]) => /:(repeat|delayed)/.test(key));
    const before = await series();

    const operation = await inspector.act('q', { action: 'run-schedule', target: schedule.id });
    const [id] = await app.run(1);
    expect(operation).toMatchObject({ status: 'done', note: `Added as job ${id}` });
    expect(await app.queue.getJob(id)).toMatchObject({ name: 'build', data, opts: { attempts: 4 } });
    expect(await series()).toEqual(before);
    const [{ lastAt, runs }] = await schedulesOf(inspector);
    expect(runs).toEqual([{ id, by: 'admin', at: lastAt }]);
    expect(Math.abs(lastAt - operation.at)).toBeLessThan(5000);
  });

  test('is removed as the library removes it, and only once', async () => {
    const { app, inspector, schedule } = await open();
    const rewind = await checkpoint(redis.client);
    expect(await remove(app, schedule.id)).toBe(true);
    const expected = await readKeyspace(redis.client);
    await rewind();

    const command = { action: 'remove-schedule', target: schedule.id };
    expect((await inspector.act('q', command)).counts.applied).toBe(1);
    expect((await inspector.act('q', command)).skips).toEqual({ 'no-change': 1 });
    expect((await inspector.act('q', { ...command, action: 'run-schedule' })).error.message).toContain(
      'no such schedule',
    );
    expect(await readKeyspace(redis.client)).toEqual(expected);
  });

  test('keeps its pending job from an edit that later runs could inherit', async () => {
    const { app, inspector, pending } = await open();
    const edit = { action: 'retry', state: 'delayed', ids: [pending.id], payload: '1' };
    expect((await inspector.act('q', edit)).error.message).toContain('next run of a schedule');
    expect((await app.queue.getJob(pending.id)).data).toEqual(data);
  });
});

test.each([
  ['colons in its name and job id', {}],
  ['a digest of the app’s choice', { settings: { repeatKeyHashAlgorithm: 'sha256' } }],
])('a version 4 repeatable with %s loses its pending job too', async (_, options) => {
  const app = await openApp(redis, 'q', { version: '4.18', ...options });
  await app.queue.add('report:eu', data, { repeat: { every: 86_400_000 }, jobId: 'a:b' });
  const inspector = openInspector(redis);
  const [{ id, name }] = await schedulesOf(inspector);
  expect(name).toBe('report:eu');
  await inspector.act('q', { action: 'remove-schedule', target: id });
  expect(await redis.client.keys('bull:q:repeat*')).toEqual([]);
});
