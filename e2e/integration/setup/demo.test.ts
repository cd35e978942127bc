import { exec, execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import getPort from 'get-port';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scrubbedEnvironment } from '../../support/console.ts';
import { type TestRedis, startRedis } from '../../support/redis.ts';
import { type DemoProcess, launchDemo, NOTHING, SIGN_IN_LINK, signIn } from '../../support/demo.ts';

const HOUR = 3_600_000;

describe('the demo, started by someone whose shell points at their own Redis and ledger', () => {
  const theirLedger = join(tmpdir(), `queue-inspector-untouched-${process.pid}`);
  let theirRedis: TestRedis;
  let demo: DemoProcess;
  let port: number;
  let link: string;
  let api: Awaited<ReturnType<typeof signIn>>;

  beforeAll(async () => {
    theirRedis = await startRedis();
    port = await getPort({ host: '127.0.0.1' });
    demo = launchDemo(['--recorded'], {
      REDIS_URL: theirRedis.url,
      BULL_PREFIX: 'theirs',
      QUEUE_INSPECTOR_DATA_DIR: theirLedger,
      QUEUE_INSPECTOR_PORT: `${port}`,
    });
    link = await demo.prints(SIGN_IN_LINK);
    api = await signIn(link);
  });

  afterAll(() => Promise.all([demo.close(), theirRedis.close()]));

  const queuesOf = async (backend: string) => (await api.queues()).filter((each) => each.backend === backend);
  const queue = (name: string) => api.queue(name);
  const waitingIn = async (name: string) => (await queue(name))?.counts.waiting ?? 0;

  test('signs them in on the port they chose, to 18 BullMQ and Bull queues under several prefixes', async () => {
    expect(new URL(link).port).toBe(`${port}`);
    await expect.poll(() => queuesOf('bullmq')).toHaveLength(18);
    expect(new Set((await queuesOf('bullmq')).map(({ prefix }) => prefix))).toEqual(
      new Set(['bull', 'billing', 'media']),
    );
  });

  test('has a poison queue, and stored failures only where they are meant to be', async () => {
    await expect
      .poll(() => queue('webhook-delivery'))
      .toMatchObject({
        verdict: { kind: 'failing' },
        workers: 2,
        concurrency: { value: 20, source: 'configured' },
      });
    const failing = (await queuesOf('bullmq')).filter(({ counts }) => counts.failed).map(({ name }) => name);
    expect(failing.sort()).toEqual([
      'email-retries',
      'helpdesk-sync',
      'search-indexing',
      'tax-quotes',
      'usage-rollups',
      'webhook-delivery',
    ]);
    expect((await queue('webhook-delivery'))?.counts.failed).toBeGreaterThanOrEqual(427);
  });

  test('has an outage that backoff hides, and names its error', async () => {
    await expect
      .poll(() => queue('email-validation'))
      .toMatchObject({
        verdict: { kind: 'failing' },
        counts: { failed: 0 },
        retrying: expect.toSatisfy((count) => count > 150),
        topError: expect.stringContaining('certificate has expired'),
      });
  });

  test('has a queue that discards its failures', async () => {
    await expect
      .poll(() => queue('link-previews'))
      .toMatchObject({
        verdict: { kind: 'failing' },
        counts: { failed: 0 },
        discarding: expect.toSatisfy((rate) => rate > 0),
      });
  });

  test('has trails of discarded jobs', async () => {
    await expect
      .poll(() => api.get('/queues/link-previews/job/trail?id=2'))
      .toMatchObject({ trail: { name: 'fetch-preview' } });
  });

  test('has a Redis that an event stream has nearly filled', async () => {
    await expect.poll(async () => (await api.get('/queues')).connections[0].memoryPressure).not.toBeNull();
    const [largest] = (await api.get('/memory')).queues;
    expect([largest.queue.name, largest.parts[0].part]).toEqual(['pdf-rendering', 'events']);
  });

  test.each(['search-indexing', 'email-retries', 'audience-sync'])(
    'has %s flowing despite its failures',
    async (name) => {
      await expect.poll(() => queue(name)).toMatchObject({ verdict: { kind: 'flowing' } });
    },
  );

  test('has a cause that is still broken, on which a canary stops with no job lost', async () => {
    const audiences = () => queue('audience-sync');
    await expect.poll(audiences).toMatchObject({ counts: { delayed: 340 } });
    const command = {
      queue: (await audiences())?.id,
      action: 'retry',
      state: 'delayed',
      all: true,
      canary: 20,
    };
    const { before } = (await api.post('/operations/preview', command)).body;
    const { id } = (await api.post('/operations', { ...command, before })).body;

    await expect
      .poll(() => api.get(`/operations/${id}`), { timeout: 90_000 })
      .toMatchObject({ status: 'stopped', counts: { applied: 20 } });
    await expect
      .poll(() => api.get(`/operations/${id}/results`))
      .toMatchObject({ succeeded: 0, discarded: 20 });
    await expect.poll(audiences).toMatchObject({ counts: { delayed: 320, failed: 0 } });

    await api.post(`/operations/${id}/undo`, {});
    await expect.poll(audiences).toMatchObject({ counts: { delayed: 340 } });
  });

  test('has a Bull queue whose failures succeed when retried', async () => {
    await expect.poll(() => queue('helpdesk-sync')).toMatchObject({ library: 'Bull', workers: 1 });
    const [job] = await api.jobs('helpdesk-sync', 'failed');
    const command = { queue: 'helpdesk-sync', action: 'retry', state: 'failed', ids: [job?.id] };
    const { id } = (await api.post('/operations', command)).body;
    await expect.poll(() => api.get(`/operations/${id}/results`)).toMatchObject({ succeeded: 1 });
  });

  test('has a growing queue, held back by its cap', async () => {
    await expect
      .poll(() => queue('contact-imports'))
      .toMatchObject({ badge: 'waiting', concurrency: { value: 4, source: 'queue-cap' } });
    const before = await waitingIn('contact-imports');
    await expect.poll(() => waitingIn('contact-imports')).toBeGreaterThan(before);
  });

  test('sends an alert, and has a request and a mute in its open work', async () => {
    await demo.prints(/A pager would now say: .+/);
    const readItems = async () =>
      (await api.get('/open-work')).items.map(({ kind, title }) => `${kind} ${title}`);
    await expect
      .poll(readItems, { timeout: 90_000 })
      .toEqual(
        expect.arrayContaining([
          'alert crm-sync',
          'pending Drain in crm-sync',
          'paused sms-notifications',
          'mute link-previews',
        ]),
      );
  });

  test('has a stuck queue and a paused one', async () => {
    await expect.poll(() => queue('crm-sync')).toMatchObject({ workers: 0, verdict: { kind: 'stuck' } });
    await expect.poll(() => queue('sms-notifications')).toMatchObject({ paused: true, workers: 1 });
  });

  test.each([
    {
      backend: 'asynq',
      library: 'Asynq',
      failing: 'payments',
      failed: 'archived',
      retrying: 'push-notifications',
    },
    { backend: 'sidekiq', library: 'Sidekiq', failing: 'fulfilment', failed: 'dead', retrying: 'mailers' },
  ])('replays $library up to now, and says so', async ({ backend, library, failing, failed, retrying }) => {
    await demo.prints(
      RegExp(`The ${library} queues are a recording with no live workers, because you passed`),
    );
    await expect
      .poll(() => queuesOf(backend))
      .toMatchObject([{ workers: 0 }, { workers: 0 }, { workers: 0 }]);
    expect((await queue(retrying))?.states.retry).toBeGreaterThan(5);

    const hoursAgo = (await api.jobs(failing, failed)).map(
      ({ finishedAt }) => (Date.now() - Number(finishedAt)) / HOUR,
    );
    expect(hoursAgo.length).toBeGreaterThan(25);
    expect(hoursAgo.filter((hours) => hours < 0 || hours > 2)).toEqual([]);
  });

  test('has aggregating tasks and ActiveJob mail', async () => {
    await expect.poll(async () => (await queue('usage-events'))?.states.aggregating).toBeGreaterThan(0);
    expect((await api.jobs('mailers', 'retry'))[0]?.name).toBe('NewsletterMailer#weekly_digest');
  });

  test.each([
    ['doctor', /Found 18 for BullMQ/],
    ['audit verify', /Intact/],
  ])('prints a line that runs %s on its own Redis and ledger', async (command, answer) => {
    const line = await demo.prints(RegExp(`npm start -- ${command} .*`));
    const env = scrubbedEnvironment({ REDIS_URL: theirRedis.url, QUEUE_INSPECTOR_DATA_DIR: theirLedger });
    const { stdout } = await promisify(exec)(line, { cwd: new URL('../../..', import.meta.url), env });
    expect(stdout).toMatch(answer);
  });

  test('has a job type that a deploy slowed down', async () => {
    // On a busy machine, the checks for a slowdown reach only a few queues between their rests.
    await expect
      .poll(() => queue('pdf-rendering'), { timeout: 90_000 })
      .toMatchObject({ slowdown: { name: 'render-statement' } });
    const { types, markers } = await api.get('/queues/pdf-rendering/job-types');
    expect(types).toMatchObject([{ name: 'render-statement' }, { name: 'render-receipt', slowdown: null }]);
    expect(Math.abs(types[0].slowdown.from - markers[0].at)).toBeLessThan(90_000);
  });

  test('touches neither their Redis nor their ledger', async () => {
    expect(await theirRedis.client.info('stats')).toContain('total_connections_received:1\r');
    expect(existsSync(theirLedger)).toBe(false);
  });

  test('leaves no process and no file after SIGTERM to npm alone', async () => {
    expect(demo.footprint()).toEqual({ running: true, files: [expect.any(String)] });
    demo.child.kill('SIGTERM');
    await expect.poll(demo.footprint).toEqual(NOTHING);
  });
});

describe('the demo leaves no process and no file', () => {
  function launch(...args: string[]) {
    const demo = launchDemo(['--recorded', '--port', '0', ...args]);
    onTestFinished(() => demo.close());
    return demo;
  }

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

describe('the demo, where Go or Sidekiq is in the way', () => {
  /** Puts shell scripts in their place. */
  function launchWith(programs: Record<string, string>) {
    const bin = mkdtempSync(join(tmpdir(), 'queue-inspector-bin-'));
    for (const [name, script] of Object.entries(programs)) {
      writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }
    const demo = launchDemo(['--port', '0'], { PATH: bin + delimiter + process.env.PATH });
    onTestFinished(async () => {
      await demo.close();
      rmSync(bin, { recursive: true });
    });
    return { demo, bin };
  }

  test('keeps to the recordings when they fail, says why, and ends with its terminal', async () => {
    const { demo } = launchWith({
      go: 'echo "Go is too old" >&2; exit 1',
      sidekiq: 'echo "LoadError"; exit 1',
    });
    await demo.prints(/The Asynq queues are a recording with no live workers.*\n.*\n +Go is too old/);
    await demo.prints(/The Sidekiq queues are a recording with no live workers.*\n.*\n +LoadError/);
    const api = await signIn(await demo.prints(SIGN_IN_LINK));
    await expect.poll(api.queues).toHaveLength(24);

    demo.closeTerminal();
    await expect.poll(demo.footprint).toEqual(NOTHING);
  });

  test('gives its link during a long build, and Ctrl-C, pressed twice, ends the compiler too', async () => {
    const { demo, bin } = launchWith({
      go: '"${0%go}compile" & wait',
      compile: 'while sleep 1; do :; done',
      sidekiq: 'exit 1',
    });
    const running = () => execFileSync('ps', ['-A', '-ww', '-o', 'args'], { encoding: 'utf8' });
    await demo.prints(/sign-in.*The Asynq queues are a recording[^\n]*still being built/s);
    expect(running()).toContain(`${bin}/compile`);

    demo.pressCtrlC();
    demo.pressCtrlC();
    await expect.poll(demo.footprint).toEqual(NOTHING);
    await expect.poll(running).not.toContain(bin);
  });
});
