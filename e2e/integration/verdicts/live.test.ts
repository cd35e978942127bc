import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '../../support/bullmq.ts';
import { admin, openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';
import { toVerdictKind, startScenarios, scenarios } from './scenarios.ts';

const redis = await redisForFile();

test('real workers earn each kind of verdict, which the history keeps with the causes', async () => {
  onTestFinished(await startScenarios(redis));
  const inspector = openInspector(redis);
  inspector.core.keepHistory();
  const reached = new Set();
  const missing = async () => {
    for (const { name, verdict } of await inspector.queues())
      if (verdict.kind === toVerdictKind(name)) reached.add(name);
    return Object.keys(scenarios).filter((name) => !reached.has(name));
  };
  await expect.poll(missing, { timeout: 90_000, interval: 1000 }).toEqual([]);

  const { id } = await inspector.queue('failing');
  const history = () => inspector.core.history.read(admin, id, {});
  await expect
    .poll(async () => (await history()).causes)
    .toMatchObject([{ whole: false, causes: [{ pattern: 'HTTP 503 from <id>' }] }]);
  await inspector.scan('failing', { failing: true });
  expect((await history()).causes.at(-1).whole).toBe(true);
  expect((await history()).verdicts.at(-1).kind).toBe('failing');
  expect(Math.max(...(await history()).series.failedPerSecond)).toBeGreaterThan(0);
});

test('a pause names who made it and why, also after a restart, until the application pauses again', async () => {
  const app = await openApp(redis, 'q');
  const dataDir = temporaryFolder();
  await openInspector(redis, { dataDir }).act(
    'q',
    { action: 'pause', reason: 'Bad deploy' },
    { ...admin, id: 'on-call' },
  );
  const inspector = openInspector(redis, { dataDir });
  const text = async () => (await inspector.queue('q')).verdict.text;
  expect(await text()).toBe('Paused under 1 min ago by on-call: Bad deploy');

  await inspector.act('q', { action: 'resume' });
  await text();
  await app.queue.pause();
  expect(await text()).toBe('Paused; the ledger does not say by whom');
});
