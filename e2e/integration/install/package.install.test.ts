import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { connectAgent } from '../../support/agent.ts';
import { clientOf } from '../../support/api.ts';
import { openApp } from '../../support/bullmq.ts';
import { scrubbedEnvironment } from '../../support/console.ts';
import { redisForFile, temporaryFolder } from '../../support/inspector.ts';
import { end, endWithUs, watchOutput } from '../../support/processes.ts';
import { checkout, install, pack, run } from '../../support/npm.ts';

const redis = await redisForFile();

const sources = {
  'a tarball': async () => [await pack(temporaryFolder())],
  async 'a git URL'() {
    const { stdout: commit } = await run('git', ['rev-parse', 'HEAD'], { cwd: checkout });
    return ['--install-links', `git+${pathToFileURL(checkout).href}#${commit.trim()}`];
  },
};

test.each(Object.entries(sources))('installed from %s, both bins do their job', async (_from, source) => {
  const prefix = temporaryFolder();
  await install(prefix, '--global', ...(await source()));
  const bins = join(prefix, 'bin');
  const mail = await openApp(redis, 'mail');
  await mail.addFailed('order-7');
  const dataDir = temporaryFolder();
  const bin = join(bins, 'queue-inspector');
  const env = scrubbedEnvironment({ REDIS_URL: redis.url, QUEUE_INSPECTOR_DATA_DIR: dataDir, NODE_PATH: '' });
  const elsewhere = { cwd: temporaryFolder(), env };

  const server = endWithUs(spawn(bin, ['--port', '0'], elsewhere));
  onTestFinished(() => end(server, 'SIGKILL'));
  const [, url] = (await watchOutput(server, /(http\S+)\/sign-in\?/)).match;

  const page = await (await fetch(url)).text();
  const assets = page.match(/assets\/[^"]+/g);
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
  for (const asset of assets) {
    const { status, headers } = await fetch(`${url}/${asset}`, { method: 'HEAD' });
    expect([status, headers.get('content-type')]).toEqual([200, expect.not.stringContaining('html')]);
  }

  const token = await run(bin, ['token', 'create', '--user', 'ada', '--role', 'operator'], elsewhere);
  const api = clientOf({ url }, token.stdout.trim());
  const queue = await api.queueId('mail');
  await api.post('/operations', { queue, action: 'retry', state: 'failed', ids: ['order-7'] });
  expect(await mail.run(1)).toEqual(['order-7']);
  expect((await api.get('/audit?action=retry')).body.entries).toMatchObject([{ actor: { id: 'ada' } }]);

  const agent = await connectAgent({
    redisUrl: redis.url,
    command: [join(bins, 'queue-inspector-mcp')],
    env: { NODE_PATH: '' },
  });
  expect(await agent.call('list_queues', {})).toMatchObject({ queues: [{ name: 'mail' }] });
});
