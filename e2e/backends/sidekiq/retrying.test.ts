import { expect, onTestFinished, test, vi } from 'vitest';
import { RedisClock } from '../../../shared/adapters/redis/clock.ts';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { changesMadeBy } from './changes.ts';
import { addToSet, jobText, numberedJobs } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();
const { client } = redis;

const retryDead = (inspector, chosen) => inspector.act('q', { action: 'retry', state: 'dead', ...chosen });

/** The bytes that a retry on a whole second puts on the list. */
async function retried(member) {
  const clock = vi.spyOn(RedisClock.prototype, 'now').mockResolvedValue(1_800_000_000_000);
  onTestFinished(() => clock.mockRestore());
  await addToSet(client, 'dead', [member]);
  await retryDead(openInspector(redis), { ids: ['a'] });
  return client.rpopBuffer('queue:q');
}

test.each([
  ['numbers that a parser would change', '[9007199254740993,1.0,-0.0,1e+20,[],{},{"10":1,"2":2}]'],
  ['the envelope’s own field names', '[{"queue":"x","retry_count":7,"enqueued_at":1.0,"jid":"b"}]'],
  ['those names in text', String.raw`["\\","\",\"retry_count\":7}","]}\\\"enqueued_at\":1"]`],
  ['escapes and spaces', '[ "\\u00e9\\/" ,\n\t1 ]'],
  ['bytes that are not UTF-8', '["\xff\xfe"]'],
])('arguments with %s keep every byte', async (_, args) => {
  const job = (count, time) =>
    Buffer.from(
      `{"args":${args}, "retry_count" : ${count},"jid":"a","enqueued_at":${time},"retry":3,"class":"Job","created_at":1.5,"queue":"q"}`,
      'latin1',
    );
  expect(await retried(job(0, '1700000000.5'))).toEqual(job(-1, '1800000000.000'));
});

test.each([
  [{ enqueued_at: 1_700_000_000.5 }, '1800000000.000'],
  [{ enqueued_at: 1_700_000_000 }, '1800000000.000'],
  [{ enqueued_at: 1_700_000_000_500 }, '1800000000000'],
  [{ created_at: 1_700_000_000_500 }, '1800000000000'],
  [{ created_at: 1_700_000_000.5, enqueued_at: 1_700_000_000_500 }, '1800000000000'],
  [{ enqueued_at: 'yesterday' }, '1800000000.000'],
  [{}, '1800000000.000'],
])('a job with %o is stamped %s', async (times, stamp) => {
  expect(/"enqueued_at":([^,}]+)/.exec(await retried(jobText('a', times)))[1]).toBe(stamp);
});

test.each(['queue:q', 'queues'])('when %s is of the wrong type, the job stays where it was', async (key) => {
  await addToSet(client, 'dead', [jobText('a')]);
  await client.set(key, 'text');
  const inspector = openInspector(redis);
  const changes = await changesMadeBy(client, async () => {
    const { error } = await retryDead(inspector, { ids: ['a'] });
    expect(error).toEqual({ code: 'conflict', message: expect.stringContaining(key) });
  });
  expect(changes).toEqual({});
});

test('a stale ref does not move the neighbour that shares its score', async () => {
  await addToSet(client, 'dead', [jobText('a'), jobText('b')], 1_700_000_000);
  const inspector = openInspector(redis);
  const [{ id, ref }] = await inspector.rows('q', 'dead');
  await client.zrem('dead', jobText(id));
  const changes = await changesMadeBy(client, async () => {
    expect((await retryDead(inspector, { refs: [ref] })).skips).toEqual({ changed: 1 });
  });
  expect(changes).toEqual({});
});

test('scores that differ only beyond 14 digits are told apart', async () => {
  for (const digit of [1, 3, 5, 7])
    await client.zadd('dead', `1700000000.12345${digit}`, jobText(`job-${digit}`));
  const inspector = openInspector(redis);
  const rows = await inspector.rows('q', 'dead', undefined, 1);
  expect(idsOf(rows)).toEqual(['job-7', 'job-5', 'job-3', 'job-1']);

  await client.zadd('dead', '1700000000.123458', jobText('job-7'));
  const operation = await retryDead(inspector, { refs: rows.map(({ ref }) => ref) });
  expect(operation).toMatchObject({ counts: { applied: 3 }, skips: { changed: 1 } });
});

test('of 20,000 jobs that fail again at once, each is retried exactly once', async () => {
  await addToSet(client, 'dead', numberedJobs(20_000, 'job', { retry_count: 0 }));
  const inspector = openInspector(redis);
  const refs = (await inspector.rows('q', 'dead')).map(({ ref }) => ref);
  const ran = [];
  const worker = client.duplicate();
  onTestFinished(() => worker.disconnect());
  const working = (async () => {
    while (ran.length < refs.length) {
      const [, job] = await worker.brpop('queue:q', 0);
      const jobs = [job, ...((await worker.rpop('queue:q', 500)) ?? [])];
      ran.push(...jobs.map((each) => JSON.parse(each).jid));
      await addToSet(worker, 'dead', jobs, Date.now() / 1000);
    }
  })();

  for (let start = 0; start < refs.length; start += 500) {
    // `dead` is over its cap, so each of these would first copy all of it.
    const retry = await retryDead(inspector, { refs: refs.slice(start, start + 500), keepCopy: false });
    expect(retry.counts.applied).toBe(500);
  }
  await working;
  expect(new Set(ran).size).toBe(20_000);
  expect(await client.llen('queue:q')).toBe(0);
});
