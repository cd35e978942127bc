import { text } from 'node:stream/consumers';
import { ScanRequest } from '@queue-inspector/shared/contracts';
import { expect, test } from 'vitest';
import { suggestFields } from '../../server/src/features/scans/breakdown.ts';
import { exportMatches } from '../../server/src/features/scans/export.ts';
import { readPage } from '../../server/src/features/scans/pages.ts';
import { asynqDriver, baseOf } from '../support/drivers/asynq.ts';
import { bullmqDriver } from '../support/drivers/bullmq.ts';
import { addToSet, failure, jobText } from '../support/drivers/sidekiq-jobs.ts';
import { admin, idsOf, openInspector, redisForFile } from '../support/inspector.ts';
import { drivers, HOUR, jobsOf } from '../support/drivers/index.ts';

const redis = await redisForFile();

const found = async (scan) => idsOf((await readPage(scan, { limit: 200 })).jobs).toSorted();
const placesOf = ({ summary }) =>
  summary.groups.map(({ queue, state }) => `${queue.name} ${state}`).toSorted();

/** A queue for each backend, named after it, with one job of each role. */
async function addQueues() {
  for (const driver of drivers) {
    for (const role of ['failed', 'waiting', 'delayed']) {
      const endingAt = Date.now() + (role === 'delayed' ? HOUR : -HOUR);
      await driver.add(redis.client, driver.backend, role, jobsOf(1, { name: role, endingAt }));
    }
  }
}

test.each(['failed', 'waiting', 'delayed'])('%s means each backend’s own state', async (role) => {
  await addQueues();
  const scan = await openInspector(redis).scan(null, { state: role });
  expect(placesOf(scan)).toEqual(
    drivers.map(({ backend, states }) => `${backend} ${states[role]}`).toSorted(),
  );
  expect(scan.summary.leftOut).toEqual([]);
});

test('paused means the backlog of the paused queues only', async () => {
  await addQueues();
  await redis.client.set(`${baseOf('asynq')}paused`, 1);
  expect(placesOf(await openInspector(redis).scan(null, { state: 'paused' }))).toEqual(['asynq pending']);
});

test('the queues that have no such state are named, in an export too', async () => {
  await addQueues();
  const inspector = openInspector(redis);
  const dead = await inspector.scan(null, { state: 'dead' });

  expect(placesOf(dead)).toEqual(['sidekiq dead']);
  expect(dead.summary.leftOut.toSorted()).toEqual([
    'Left out: 1 Asynq queue. Asynq has no “dead” state.',
    'Left out: 1 BullMQ queue. BullMQ has no “dead” state.',
  ]);
  expect(await text(exportMatches(dead, { format: 'csv' }))).toContain('Left out: 1 Asynq queue');
  expect((await inspector.scan(null, { state: 'completed' })).summary.leftOut).toEqual([
    'Left out: 1 Sidekiq queue. Sidekiq keeps no completed jobs.',
  ]);
});

test('a sweep from a counter’s search takes only its matches, and records their own state', async () => {
  await addQueues();
  await addToSet(redis.client, 'retry', [jobText('retrying', { queue: 'sidekiq', ...failure() })]);
  const inspector = openInspector(redis);
  const [failed, delayed] = [
    await inspector.scan(null, { state: 'failed' }),
    await inspector.scan(null, { state: 'delayed' }),
  ];

  expect(await inspector.act('sidekiq', { action: 'retry', scan: delayed.id })).toMatchObject({
    counts: { applied: 1 },
    skips: { 'not-failing': 1 },
  });
  expect(await inspector.act('sidekiq', { action: 'remove', scan: failed.id })).toMatchObject({
    state: 'dead',
    counts: { requested: 1, applied: 1 },
  });
  expect(idsOf(await inspector.rows('sidekiq', 'enqueued'))).toEqual(['waiting-0', 'retrying']);
  expect(idsOf(await inspector.rows('sidekiq', 'scheduled'))).toEqual(['delayed-0']);
  expect(await inspector.rows('asynq', 'archived')).toHaveLength(1);
});

const activeJob = (jid, args, job_class = 'BillJob') =>
  jobText(jid, {
    class: 'Sidekiq::ActiveJob::Wrapper',
    wrapped: job_class,
    args: [{ job_class, job_id: `id-of-${jid}`, arguments: args, locale: 'en' }],
  });

async function addPayloadShapes() {
  const customer = { id: 4411 };
  const record = { _aj_globalid: 'gid://shop/Billing::Customer/4411' };
  const symbol = { _aj_serialized: 'ActiveJob::Serializers::SymbolSerializer', value: 'gold' };
  for (const driver of [bullmqDriver, asynqDriver]) {
    const job = { id: driver.backend, payload: JSON.stringify({ customer }) };
    await driver.add(redis.client, driver.backend, 'failed', jobsOf(1, job));
  }
  await addToSet(redis.client, 'dead', [
    jobText('first', { args: [{ customer }] }),
    jobText('second', { args: [7, { customer }] }),
    jobText('both', { args: [{ customer: { id: 5 } }, { customer }] }),
    jobText('json-text', { args: [JSON.stringify({ customer })] }),
    jobText('other', { args: [{ customer: { id: 5 } }, 4411] }),
    activeJob('hash', [
      7,
      { customer: { ...customer, _aj_symbol_keys: ['id'] }, plan: symbol, locale: 'de' },
    ]),
    activeJob('keyword-record', [{ customer: record, _aj_ruby2_keywords: ['customer'] }]),
    activeJob('record', [record]),
    activeJob('other-record', [{ _aj_globalid: 'gid://shop/Order/4411' }]),
    activeJob(
      'mail',
      ['BillMailer', 'due', 'deliver_now', { params: { customer: record }, args: [] }],
      'ActionMailer::MailDeliveryJob',
    ),
  ]);
}

test('a path is looked for in every backend’s payload, and in each argument', async () => {
  await addPayloadShapes();
  const inspector = openInspector(redis);
  const where = async (values) => found(await inspector.scan(null, ScanRequest.parse({ where: values })));

  expect(await where({ 'customer.id': 4411 })).toEqual(
    'asynq both bullmq first hash json-text keyword-record mail record second'.split(' '),
  );
  expect(await where({ '0.customer.id': 4411 })).toEqual(['first', 'keyword-record']);
  expect(await where({ '0.arguments.1.customer.id': 4411 })).toEqual(['hash']);
  expect(await where({ 0: 7 })).toEqual(['hash', 'second']);
  expect(await where({ plan: 'gold' })).toEqual(['hash']);
  expect(await where({ job_id: 'id-of-mail' })).toEqual(['mail']);
  expect(await where({ locale: 'en' })).not.toContain('hash');
  expect(await where([{ 'customer.id': 4411 }, { 'customer.id': 5 }])).toEqual(['both']);
  expect(await where({ 'customer.id': 4411, ' customer.id': 5 })).toEqual(['both']);
});

test('a breakdown counts what a search for each value finds, by a path that fits every backend', async () => {
  await addPayloadShapes();
  const inspector = openInspector(redis);
  const scan = await inspector.scan(null, {});

  expect((await suggestFields(scan)).fields[0]).toMatchObject({ path: 'customer.id', topValue: '4411' });
  expect(await inspector.core.scans.breakDown(scan.id, admin, { path: 'customer.id' })).toMatchObject({
    values: [
      { value: '4411', count: 10 },
      { value: '5', count: 2 },
    ],
    read: 12,
    absent: 1,
    other: 0,
  });
});

test('payloads in which no path can be looked up are counted', async () => {
  await asynqDriver.add(redis.client, 'q', 'failed', jobsOf(2, { payload: '\b\u00014411' }));
  const scan = await openInspector(redis).scan(null, { where: { 'customer.id': 4411 } });
  expect(scan.summary.leftOut).toEqual([expect.stringContaining('2 jobs whose payload is not JSON')]);
});
