import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { loadSettings } from '../../../server/src/config/settings.ts';
import { Webhook } from '../../../server/src/features/alerts/webhook.ts';
import { consoleForTest } from '../../support/api.ts';
import { openApp } from '../../support/bullmq.ts';
import { redisForFile } from '../../support/inspector.ts';
import { queueOf, snapshotAt } from './snapshots.ts';

const SECRET = 'hunter2';
const redis = await redisForFile();

/** Responds with each of `answers` in turn, and then with 200. */
async function mockSlack(answers: (number | 'silence' | 'hang up')[] = []) {
  const posts = [];
  async function respond(request, response) {
    const answer = answers[posts.push(await json(request)) - 1] ?? 200;
    if (answer === 'hang up') request.socket.destroy();
    else if (answer !== 'silence') response.writeHead(answer, { location: '/elsewhere' }).end(request.url);
  }
  const server = createServer((request, response) => void respond(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { posts, url: `http://127.0.0.1:${server.address().port}/services/${SECRET}` };
}

async function post(url, options = {}) {
  const warnings = [];
  const log = { warn: (...parts) => warnings.push(JSON.stringify(parts)) };
  const webhook = new Webhook(
    { url, consoleUrl: 'http://localhost/', firstRetryAfterMs: 1, ...options },
    log,
  );
  await webhook.observe(snapshotAt(0, [queueOf('q', 'stuck')]));
  expect(warnings.join()).not.toContain(SECRET);
  return warnings;
}

test.each([
  { answers: [503, 429], attempts: 3, warnings: [] },
  { answers: [500, 500, 500], attempts: 3, warnings: ['it answered 500'] },
  { answers: [404], attempts: 1, warnings: ['it answered 404'] },
  { answers: [307], attempts: 1, warnings: ['it answered 307'] },
  { answers: ['hang up', 'hang up', 'hang up'], attempts: 3, warnings: ['did not take a message'] },
])('answers of $answers get $attempts attempts', async ({ answers, attempts, warnings }) => {
  const slack = await mockSlack(answers);
  expect(await post(slack.url)).toEqual(warnings.map((text) => expect.stringContaining(text)));
  expect(slack.posts).toHaveLength(attempts);
});

test('a webhook that never answers is given up on', async () => {
  const slack = await mockSlack(['silence', 'silence', 'silence']);
  expect(await post(slack.url, { timeoutMs: 30 })).toEqual([
    expect.stringContaining('did not answer in time'),
  ]);
});

test.each([SECRET, `ftp://localhost/${SECRET}`, `https://bot:${SECRET}@localhost/`])(
  'the URL %s stops the start, and is not repeated',
  (url) => {
    expect(() => loadSettings({}, { QUEUE_INSPECTOR_WEBHOOK_URL: url })).toThrow(
      /^QUEUE_INSPECTOR_WEBHOOK_URL: must be an http or https URL with no user or password in it\.$/,
    );
  },
);

test('a console that nobody watches posts a stuck queue, with its public link', async () => {
  const app = await openApp(redis, 'emails');
  await app.add('old', { timestamp: Date.now() - 3 * 3_600_000 });
  const slack = await mockSlack();
  const running = await consoleForTest({
    redisUrl: redis.url,
    args: ['--public-url', 'https://queues.example.com/ops'],
    env: { QUEUE_INSPECTOR_WEBHOOK_URL: slack.url },
  });
  await expect.poll(() => slack.posts, { timeout: 60_000 }).toHaveLength(1);
  expect(slack.posts[0].text).toMatch(
    /^<https:\/\/queues\.example\.com\/ops\/queues\/[\w-]+\|Queue stuck>: `emails`.*no workers/,
  );
  expect(running.output()).not.toContain(SECRET);
});
