import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { runCli } from '../../support/console.ts';
import { admin, openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';
import { startRedis } from '../../support/redis.ts';

const redis = await redisForFile();

async function doctor(...urls) {
  const args = ['doctor', '--data-dir', temporaryFolder(), ...urls.flatMap((url) => ['--redis', url])];
  const { stdout, stderr, code = 0 } = await runCli(args).catch((error) => error);
  return { output: stdout + stderr, code };
}

test('doctor says what it found', async () => {
  await bullmqDriver.add(redis.client, 'mail', 'failed', jobsOf(1));
  expect(await doctor(redis.url)).toEqual({
    code: 0,
    output: expect.stringMatching(/Reached \w+ \d[^]*Found 1 for BullMQ: "mail"/),
  });
});

test('doctor explains an empty grid and each failing connection, and shows no password', async () => {
  await bullmqDriver.add(redis.client, 'mail', 'failed', jobsOf(1));
  await redis.client.acl('SETUSER', 'narrow', 'on', '>hunter2', '~*', '+ping');
  const as = (user) => redis.url.replace('//', `//${user}:hunter2@`);
  const { output, code } = await doctor(
    `empty=${redis.url}/2`,
    `closed=redis://127.0.0.1:${await getPort()}`,
    `wrong=${as('nobody')}`,
    `narrow=${as('narrow')}`,
    `tls=${redis.url.replace('redis:', 'rediss:')}`,
  );

  expect(code).toBe(1);
  for (const fix of [
    'ending the URL with /0',
    'Nothing listens there',
    'user or password is wrong',
    'INFO is blocked',
    'smallest ACL',
    'TLS is on at one end only',
  ])
    expect(output).toContain(fix);
  expect(output).not.toContain('hunter2');
});

test('of two connections with a queue of one name, each is its own, and the one that can evict jobs is flagged', async () => {
  const evicting = await startRedis({ flags: ['--maxmemory', '100mb', '--maxmemory-policy', 'allkeys-lru'] });
  onTestFinished(() => evicting.close());
  for (const { client } of [redis, evicting]) await bullmqDriver.add(client, 'q', 'failed', jobsOf(1));
  const inspector = openInspector({ url: { safe: redis.url, evicting: evicting.url } });
  const { id: queue } = (await inspector.queues()).find(({ connection }) => connection === 'evicting');
  await inspector.act('q', { queue, action: 'clean', state: 'failed' });

  expect([await redis.client.zcard('bull:q:failed'), await evicting.client.zcard('bull:q:failed')]).toEqual([
    1, 0,
  ]);
  expect((await inspector.core.sampler.current(admin)).connections).toMatchObject([
    { name: 'safe', warnings: [] },
    { name: 'evicting', warnings: [expect.stringContaining('(allkeys-lru) drops jobs')] },
  ]);
});
