import { expect, test } from 'vitest';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();
const SECRET = 'hunter2-hunter2';

test('a large job is masked, searched and revealed like a small one', async () => {
  // An emoji's two halves fall on either side of some piece of the answer.
  const note = `"${'😀x'.repeat(300_000)}\n side door`;
  const payload = JSON.stringify({ customer: 'c-1', password: SECRET, note });
  await bullmqDriver.add(redis.client, 'q', 'failed', jobsOf(1, { payload, error: `Refused ${SECRET}` }));
  const api = await signedInClient(await consoleForTest({ redisUrl: redis.url }));
  const queue = await api.queueId('q');

  const { body: job } = await api.get(`/queues/${queue}/job?id=job-0`);
  expect(JSON.stringify(job)).not.toContain(SECRET);
  expect(job).toMatchObject({ id: 'job-0', redacted: true });
  expect(JSON.parse(job.payload).note === note).toBe(true);

  async function countMatches(request) {
    const { body: started } = await api.post('/scans', { queue, state: 'failed', ...request });
    const read = async () => (await api.get(`/scans/${started.id}`)).body;
    await expect.poll(read).toMatchObject({ status: 'done' });
    return (await read()).matched;
  }
  expect(await countMatches({ text: 'side door' })).toBe(1);
  expect(await countMatches({ where: { customer: 'c-1' } })).toBe(1);
  expect(await countMatches({ where: { customer: 'c-2' } })).toBe(0);
  expect(await countMatches({ text: SECRET })).toBe(0);

  const { body: revealed } = await api.post(`/queues/${queue}/job/reveal`, { id: 'job-0' });
  expect(revealed.payload === payload).toBe(true);
});
