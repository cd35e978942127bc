import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Snapshot } from '@queue-inspector/shared/contracts';
import getPort from 'get-port';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { type TestRedis, startRedis } from '../support/redis.ts';
import { type DemoProcess, launchDemo } from './demo-process.ts';

const SIGN_IN_LINK = /http\S+\/sign-in\S+(?=\s)/;
const NOTHING = { running: false, files: [] };

describe('the demo, started by someone whose shell points at their own Redis and ledger', () => {
  const theirLedger = join(tmpdir(), `queue-inspector-untouched-${process.pid}`);
  let theirRedis: TestRedis;
  let demo: DemoProcess;
  let port: number;
  let link: string;
  let cookie: string;

  beforeAll(async () => {
    theirRedis = await startRedis();
    port = await getPort({ host: '127.0.0.1' });
    demo = launchDemo([], {
      REDIS_URL: theirRedis.url,
      BULL_PREFIX: 'theirs',
      QUEUE_INSPECTOR_DATA_DIR: theirLedger,
      QUEUE_INSPECTOR_PORT: `${port}`,
    });
    link = await demo.prints(SIGN_IN_LINK);
    const { headers } = await fetch(link, { redirect: 'manual' });
    cookie = headers.get('set-cookie')?.split(';')[0] ?? '';
  });

  afterAll(() => Promise.all([demo.close(), theirRedis.close()]));

  async function queues() {
    const response = await fetch(new URL('/api/v1/queues', link), { headers: { cookie } });
    return Snapshot.parse(await response.json()).queues;
  }
  const queue = async (name: string) => (await queues()).find((each) => each.name === name);
  const waitingIn = async (name: string) => (await queue(name))?.counts.waiting ?? 0;

  test('signs them in on the port they chose, to a dozen queues under several prefixes', async () => {
    expect(new URL(link).port).toBe(`${port}`);
    await expect.poll(queues).toHaveLength(12);
    expect(new Set((await queues()).map(({ prefix }) => prefix))).toEqual(
      new Set(['bull', 'billing', 'media']),
    );
  });

  test('has a poison queue, and failures only where they are meant to be', async () => {
    await expect
      .poll(() => queue('webhook-delivery'))
      .toMatchObject({
        counts: { failed: 427 },
        workers: 2,
        concurrency: { value: 20, source: 'configured' },
      });
    const failing = (await queues()).filter(({ badge }) => badge === 'failed').map(({ name }) => name);
    expect(failing.sort()).toEqual(['email-retries', 'webhook-delivery']);
  });

  test('has a growing queue, held back by its cap', async () => {
    await expect
      .poll(() => queue('contact-imports'))
      .toMatchObject({ badge: 'waiting', concurrency: { value: 4, source: 'queue-cap' } });
    const before = await waitingIn('contact-imports');
    await expect.poll(() => waitingIn('contact-imports')).toBeGreaterThan(before);
  });

  test('has a stuck queue and a paused one', async () => {
    await expect.poll(() => queue('crm-sync')).toMatchObject({ workers: 0, verdict: { kind: 'stuck' } });
    await expect.poll(() => queue('sms-notifications')).toMatchObject({ paused: true, workers: 1 });
  });

  test('touches neither their Redis nor their ledger', async () => {
    expect(await theirRedis.client.info('stats')).toContain('total_connections_received:1\r');
    expect(existsSync(theirLedger)).toBe(false);
  });
});

describe('the demo leaves no process and no file', () => {
  function launch(...args: string[]) {
    const demo = launchDemo(['--port', '0', ...args]);
    onTestFinished(() => demo.close());
    return demo;
  }

  test.each<[string, (demo: DemoProcess) => unknown]>([
    ['Ctrl-C, pressed twice', (demo) => [demo.pressCtrlC(), demo.pressCtrlC()]],
    ['SIGTERM to npm alone', ({ child }) => child.kill('SIGTERM')],
    ['its terminal closes', (demo) => demo.closeTerminal()],
  ])('after %s', async (_, stop) => {
    const demo = launch();
    await demo.prints(SIGN_IN_LINK);
    expect(demo.footprint()).toEqual({ running: true, files: [expect.any(String)] });
    stop(demo);
    await expect.poll(demo.footprint).toEqual(NOTHING);
  });

  test('after SIGINT during start-up', async () => {
    const demo = launch();
    await demo.prints(/Starting a private Redis/);
    demo.child.kill('SIGINT');
    await expect.poll(demo.footprint).toEqual(NOTHING);
  });

  test('after the console refuses to start', async () => {
    const demo = launch('--no-such-flag');
    await demo.prints(/--no-such-flag/);
    expect(await demo.exited).toBe(1);
    await expect.poll(demo.footprint).toEqual(NOTHING);
  });
});
