import { expect, test } from 'vitest';
import { schema } from '../../../server/src/storage/ledger/schema.ts';
import { openDatabase } from '../../../server/src/storage/sqlite/database.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { jobsOf } from '../../support/drivers/index.ts';
import { connectAgent } from '../../support/agent.ts';
import { consoleForTest, signedInClient } from '../../support/api.ts';
import { runCli } from '../../support/console.ts';
import { idsOf, redisForFile, temporaryFolder } from '../../support/inspector.ts';

const redis = await redisForFile();

test('the console and an agent write one chain, which the commands read with no server', async () => {
  const ids = idsOf(jobsOf(40));
  await bullmqDriver.add(redis.client, 'q', 'failed', jobsOf(40));
  const dataDir = temporaryFolder();
  const running = await consoleForTest({ redisUrl: redis.url, dataDir });
  const api = await signedInClient(running, 'operator', 'dana');
  const agent = await connectAgent({ redisUrl: redis.url, dataDir });
  const retry = {
    queue: await api.queueId('q'),
    action: 'retry',
    state: 'failed',
    reason: 'a\tb\n\u001b[2J',
  };
  await Promise.all(
    ids.map((id, index) =>
      index % 2
        ? api.post('/operations', { ...retry, ids: [id] })
        : agent.call('retry_job', { queue: 'q', id }),
    ),
  );
  await expect.poll(async () => (await api.get('/audit?status=done')).body.entries).toHaveLength(40);
  await running.close();
  const audit = (...args) => runCli(['audit', ...args, '--data-dir', dataDir]);

  const listed = (await audit('list', '--actor', 'dana', '--from', '2020-01-01')).stdout.trim().split('\n');
  expect(listed).toHaveLength(20);
  expect(listed[0]).toContain('\tdana\tretry\tq\tfailed\tdone\t1/1\ta\\u0009b\\u000a\\u001b[2J');
  const { head, at } = JSON.parse((await audit('export', '--job-id', 'job-3')).stdout);
  const minute = `${new Date(at).toJSON().slice(0, 16)}Z`;
  expect((await audit('list', '--job-id', 'job-3', '--from', minute, '--to', minute)).stdout).toContain(
    'retry',
  );
  expect((await audit('verify', '--head', head)).stdout).toContain('Intact: 40 entries');

  openDatabase(dataDir, schema)
    .exec(`DROP TRIGGER operations_no_update; UPDATE operations SET reason = 'x' WHERE seq >= 7`)
    .close();
  await expect(audit('verify')).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Damaged\. Entry 7 .* was changed/),
  });
});

test.each([
  [['verify'], 'There is no ledger in'],
  [['verify', '--head', '12'], '64 hexadecimal digits'],
  [['list', '--from', '2026-03-02', '--to', '2026-03-01'], 'later than --to'],
  [['list', '--from', 'yesterday'], 'Give a time such as'],
])('audit %j is refused with a reason', async (args, reason) => {
  await expect(runCli(['audit', ...args, '--data-dir', temporaryFolder()])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(reason),
  });
});
