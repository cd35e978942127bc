import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { addToSet, enqueue, jobText, UNREADABLE } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

async function openDead(fields) {
  await addToSet(client, 'dead', [jobText('a', fields)]);
  return openInspector(redis).detail('q', 'a');
}

test.each([
  ['1700000000.5', 1_700_000_000_500],
  ['1700000000500', 1_700_000_000_500],
  ['1.7e+9', 1_700_000_000_000],
  ['"yesterday"', null],
  ['null', null],
  ['-5', null],
])('an enqueued_at of %s is the time %s, whether it is the last field or not', async (stored, time) => {
  const inspector = openInspector(redis);
  const jobs = { last: `{"jid":"a","enqueued_at":${stored}}`, first: `{"enqueued_at":${stored},"jid":"a"}` };
  for (const [queue, job] of Object.entries(jobs)) {
    await enqueue(client, [job], queue);
    expect((await inspector.queue(queue)).oldestWaitingAt).toBe(time);
    expect((await inspector.detail(queue, 'a')).enqueuedAt).toBe(time);
  }
});

test.each([
  ['absent', {}],
  ['only inside the arguments', { extra: { id: 1, enqueued_at: 1_700_000_000 } }],
  ['in the future', { enqueued_at: Date.now() + 3_600_000 }],
])('the wait of a job whose enqueued_at is %s is unknown', async (_, fields) => {
  await enqueue(client, [jobText('a', fields)]);
  expect(await openInspector(redis).queue('q')).toMatchObject({
    counts: { waiting: 1 },
    oldestWaitingAt: null,
  });
});

test('the timeline reads each field in its own unit, and the due time from the score', async () => {
  const times = {
    created_at: 1_700_000_001.5,
    failed_at: 1_700_000_002_000,
    enqueued_at: 1_700_000_003,
    retried_at: 1_700_000_004_000,
  };
  await addToSet(client, 'retry', [jobText('a', times)], '1700000005.25');
  const { timeline } = await openInspector(redis).detail('q', 'a');
  expect(timeline.map(({ key, at }) => [key, at - 1_700_000_000_000])).toEqual([
    ['createdAt', 1500],
    ['failedAt', 2000],
    ['enqueuedAt', 3000],
    ['retriedAt', 4000],
    ['nextRunAt', 5250],
  ]);
});

test('the newest failure is a job’s own, not its due time or a time in its arguments', async () => {
  await addToSet(client, 'retry', [
    jobText('a', { failed_at: 1_600_000_000.5, retried_at: 1_600_000_009.5 }),
    jobText('b', { args: [{ retried_at: 1_650_000_000 }], failed_at: 1_600_000_005_000 }),
  ]);
  expect((await openInspector(redis).queue('q')).newestFailureAt).toBe(1_600_000_009_500);
});

test('the state is the key that holds a job, whatever its error fields say', async () => {
  await enqueue(client, [
    jobText('retried', { error_message: 'It broke', error_class: 'Boom', retry_count: -1 }),
  ]);
  await addToSet(client, 'dead', [jobText('killed')]);
  const inspector = openInspector(redis);
  expect(await inspector.detail('q', 'retried')).toMatchObject({
    state: 'enqueued',
    attempts: 0,
    error: 'It broke',
    errorClass: 'Boom',
  });
  expect(await inspector.detail('q', 'killed')).toMatchObject({
    state: 'dead',
    attempts: 0,
    error: null,
    stacktrace: [],
  });
});

test.each([
  [true, null],
  [false, 1],
  [0, 1],
  [3, 4],
])('with `retry: %s` the most attempts are %s', async (retry, maxAttempts) => {
  expect(await openDead({ retry, retry_count: 0 })).toMatchObject({ attempts: 1, maxAttempts });
});

test.each(['ActiveJob::QueueAdapters::SidekiqAdapter::JobWrapper', 'Sidekiq::ActiveJob::Wrapper'])(
  'a job in %s shows its own name and arguments, and opens with the whole envelope',
  async (wrapper) => {
    const args = [{ job_class: 'SyncJob', job_id: 'b', arguments: [42] }];
    expect(await openDead({ class: wrapper, wrapped: 'SyncJob', args })).toMatchObject({
      name: 'SyncJob',
      preview: '[42]',
      payload: JSON.stringify(args),
      native: { type: wrapper },
    });
  },
);

test('`display_class` names a job, and fields from middleware are shown', async () => {
  expect(await openDead({ display_class: 'Nightly', tags: ['eu'], tenant: 7 })).toMatchObject({
    name: 'Nightly',
    options: { tenant: 7 },
    extras: [{ label: 'Tags', text: 'eu' }],
  });
});

test('an encrypted argument is hidden everywhere', async () => {
  const detail = await openDead({ encrypt: true, args: [42, 'ciphertext'] });
  expect(detail.payload).toBe('[42,"[encrypted data]"]');
  expect(JSON.stringify(detail)).not.toContain('ciphertext');
});

const frames = Array.from({ length: 30 }, (_, line) => `app/reçu.rb:${line}`);
const packed = (value) => deflateSync(JSON.stringify(value)).toString('base64');

test.each([
  ['compressed', packed(frames), frames],
  ['broken into lines', packed(frames).replace(/.{60}/g, '$&\n'), frames],
  ['a plain list', frames, frames],
  ['not compressed', 'BAhbBkkiBmEGOgZFVA==', ['(unreadable backtrace)']],
  ['20 MB once inflated', packed(['x'.repeat(20_000_000)]), ['(unreadable backtrace)']],
])('a backtrace that is %s', async (_, stored, shown) => {
  expect(await openDead({ error_backtrace: stored })).toMatchObject({
    stackLine: shown[0],
    stacktrace: [shown.join('\n')],
  });
});

test('fields of the wrong type do not hide a job', async () => {
  const odd = { class: 7, args: 'text', retry: 'often', retry_count: 'x', error_message: {}, created_at: [] };
  expect(await openDead(odd)).toMatchObject({ name: '', payload: '"text"', error: null, problem: null });
});

test.each([
  ['cut short', Buffer.from('{"class":"X'), 'utf8'],
  ['not an object', Buffer.from('[1,2]'), 'utf8'],
  ['binary', Buffer.from([0xff, 0x00, 0xfe]), 'base64'],
])(
  'a member that is %s can be read and removed but not retried, and its neighbours can',
  async (_, bytes, encoding) => {
    await addToSet(client, 'dead', [jobText('before'), bytes, jobText('after')]);
    const inspector = openInspector(redis);
    const [{ id, ref, problem }] = await inspector.rows(UNREADABLE, 'dead');
    expect(problem).toBe('unreadable');
    expect((await inspector.detail(UNREADABLE, id)).payload).toBe(bytes.toString(encoding));

    expect((await inspector.act(UNREADABLE, { action: 'retry', state: 'dead', refs: [ref] })).skips).toEqual({
      unreadable: 1,
    });
    await inspector.act('q', { action: 'retry', state: 'dead', ids: ['before', 'after'] });
    expect(await client.zrangeBuffer('dead', 0, -1)).toEqual([bytes]);
    await inspector.act(UNREADABLE, { action: 'remove', state: 'dead', ids: [id] });
    expect(await client.exists('dead')).toBe(0);
  },
);

test('a job whose queue Redis cannot decode is never retried into a list without a name', async () => {
  await addToSet(client, 'dead', ['{"class":"Job","args":["\\ud800"],"queue":"q","jid":"a"}']);
  const operation = await openInspector(redis).act(UNREADABLE, {
    action: 'retry',
    state: 'dead',
    ids: ['a'],
  });
  expect(operation.skips).toEqual({ unreadable: 1 });
  expect(await client.keys('*')).toEqual(['dead']);
});

test('an unreadable item in a list is a row of that queue', async () => {
  await enqueue(client, [jobText('a'), '[object Object]', jobText('b')]);
  const inspector = openInspector(redis);
  const [, { ref, problem }] = await inspector.rows('q', 'enqueued');
  expect(problem).toBe('unreadable');
  await inspector.act('q', { action: 'remove', state: 'enqueued', refs: [ref] });
  expect(idsOf(await inspector.rows('q', 'enqueued'))).toEqual(['a', 'b']);
});
