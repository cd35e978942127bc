import { expect, test } from 'vitest';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { enqueue, jobText } from '../../support/drivers/sidekiq-jobs.ts';

const redis = await redisForFile();

const stored =
  '[{"_aj_globalid":"gid://shop/User/7"},"hunter2",{"n":9007199254740993,"10":[1.0],"_aj_symbol_keys":["n"]}]';
const plain = '["gid://shop/User/7","hunter2",{"n":9007199254740993,"10":[1.0]}]';

async function extrasWith(flags) {
  const job = jobText('a', { class: 'Sidekiq::ActiveJob::Wrapper', tags: ['eu', 'slow'] });
  await enqueue(redis.client, [job.replace('[]', `[{"job_class":"Sync","arguments":${stored}}]`)]);
  const { extras } = await openInspector(redis, flags).detail('q', 'a');
  return Object.fromEntries(extras.map(({ label, text }) => [label, text]));
}

test('tags and ActiveJob arguments are shown plainly, with numbers as stored', async () => {
  expect(await extrasWith({})).toEqual({ Tags: 'eu, slow', 'ActiveJob arguments': plain });
});

test.each([
  ['0.arguments.1', 'hunter2'],
  ['0.arguments.0._aj_globalid', 'gid://shop/User/7'],
])('the secret path %s covers the plain arguments too', async (redactPaths, secret) => {
  expect((await extrasWith({ redactPaths }))['ActiveJob arguments']).toBe(
    plain.replace(secret, '[redacted]'),
  );
});
