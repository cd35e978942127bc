import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import getPort from 'get-port';
import { scrubbedEnvironment } from '../support/console.ts';
import { checkout, install, pack, run } from '../support/npm.ts';
import { end, endWithUs, watchOutput } from '../support/processes.ts';
import { expect, test as base } from './fixtures.ts';

const hosts = {
  'Express 4': ['express.cjs', 'express4'],
  'Express 5': ['express.cjs', 'express'],
  Fastify: ['fastify.cjs'],
  NestJS: ['nest.cjs'],
};

/** An application outside the checkout, which has installed the packed tarball. */
let folder: string;

async function startHost([script, ...args], options) {
  const settings = { dataDir: mkdtempSync(join(folder, 'data-')), ...options };
  // Only the frameworks come from the checkout.
  const env = scrubbedEnvironment({ NODE_PATH: join(checkout, 'e2e/node_modules') });
  const child = endWithUs(
    spawn(process.execPath, [script, JSON.stringify(settings), ...args], { cwd: folder, env }),
  );
  const { match } = await watchOutput(child, /Host on port (\d+) with (\d+) handlers/);
  const origin = `http://127.0.0.1:${match[1]}`;
  return {
    origin,
    url: `${origin}/admin/queues`,
    handlers: Number(match[2]),
    kill: () => end(child, 'SIGKILL'),
    /** Returns the exit code of a process that is left to end by itself. */
    async close() {
      child.stdin.end();
      return (await once(child, 'exit'))[0];
    },
  };
}

const test = base.extend<{ host: string[] }>({
  host: [hosts['Express 5'], { option: true }],
  inspector: async ({ redis, host }, provide) => {
    const running = await startHost(host, { redis: redis.url });
    await provide(running);
    await running.kill();
  },
});

// In one worker, so that the package is installed once.
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'queue-inspector-host-'));
  cpSync(new URL('hosts', import.meta.url), folder, { recursive: true });
  await install(folder, await pack(folder));
  expect(readdirSync(join(folder, 'node_modules'))).toContain('queue-inspector');
});
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

const as = (user, headers = {}) => ({ headers: { cookie: `user=${user}`, ...headers } });

for (const [name, host] of Object.entries(hosts)) {
  test.describe(`mounted in ${name}`, () => {
    test.use({ host: [host, { scope: 'test' }] });

    test('a deep link, an action, the stream and a download work for the host’s user, and close ends it all', async ({
      page,
      context,
      ui,
      app,
      inspector,
    }) => {
      const mail = app.queue('mail');
      await mail.fail(['order/7']);
      await ui.visit('/jobs/order%2F7');
      await expect(page.getByText('has not signed you in')).toBeVisible();
      await context.addCookies([{ name: 'user', value: 'ada', url: inspector.origin }]);
      await ui.button('Try again').click();
      await ui.drawer.getByRole('button', { name: 'Retry' }).click();
      await ui.confirm('Retry 1 job', 'Déjà vu');

      // Without polling, only the stream can bring a new count.
      await page.route('**/api/v1/queues', (route) => route.abort());
      await ui.visit('');
      await expect(ui.card('mail')).toContainText('1 waiting');
      await mail.add(['next']);
      await expect(ui.card('mail')).toContainText('2 waiting');
      await expect(ui.status).toHaveText('Live (SSE)');

      await ui.openAudit();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        ui.link('Export JSON Lines').click(),
      ]);
      const entries = (await text(await download.createReadStream()))
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      expect(entries).toContainEqual(
        expect.objectContaining({
          action: 'retry',
          actor: { id: 'ada', ip: '127.0.0.1', via: 'console' },
          reason: 'Déjà vu',
        }),
      );

      const api = `${inspector.url}/api/v1`;
      const foreign = as('ada', { origin: 'https://example.com' });
      const pause = await page.request.post(`${api}/operations`, {
        ...foreign,
        data: { queue: 'mail', action: 'pause' },
      });
      expect((await pause.json()).error.code).toBe('cross_site');
      expect((await page.request.get(`${api}/queues`, foreign)).headers()).not.toHaveProperty(
        'access-control-allow-origin',
      );
      expect(await mail.bull.isPaused()).toBe(false);
      expect([inspector.handlers, await inspector.close()]).toEqual([0, 0]);
    });
  });
}

test('only `authenticate` lets anybody in, and the host’s parser changes no request', async ({
  request,
  redis,
  inspector,
}) => {
  expect((await request.get(`${inspector.url}/timed-out`)).status()).toBe(503);
  const claim = { 'x-queue-inspector-user': encodeURIComponent('{"id":"eve","role":"admin"}') };
  const ask = async ({ url }, options) =>
    (await (await request.get(`${url}/api/v1/session`, options)).json()).error;
  expect((await ask(inspector, as('nobody', claim))).code).toBe('unauthenticated');
  expect((await ask(inspector, as(7))).message).toContain('signed in as 7, who has no role');

  const signIn = await request.post(`${inspector.url}/api/v1/session`, {
    data: { user: 'ada', password: 'any' },
  });
  expect(signIn.status()).toBe(403);

  const search = (data, type) =>
    request.post(`${inspector.url}/api/v1/scans`, {
      ...as('ada', { 'content-type': type }),
      data: Buffer.from(data),
    });
  const rounded = await search('{"ids":[9007199254740993]}', 'application/json');
  expect((await rounded.json()).error.message).toContain('send it as a string');
  const long = JSON.stringify({ ids: Array.from({ length: 5000 }, (_, at) => `${at}`.padStart(36, '0')) });
  expect((await search(long, 'application/json')).status()).toBe(413);
  expect((await search(long, 'application/vnd.queue-inspector+json')).status()).toBe(200);

  const closed = await startHost([...hosts['Express 5'], 'without authenticate'], { redis: redis.url });
  expect((await ask(closed, as('ada')).finally(closed.kill)).code).toBe('unauthenticated');
});

test('the host starts while Redis and PostgreSQL are down, and the console says why it cannot act', async ({
  request,
}) => {
  const address = `127.0.0.1:${await getPort()}`;
  const host = await startHost(hosts.Fastify, {
    redis: `redis://${address}`,
    database: `postgres://${address}/none`,
  });
  const { connections } = await (await request.get(`${host.url}/api/v1/queues`, as('ada'))).json();
  const pause = await request.post(`${host.url}/api/v1/operations`, {
    ...as('ada'),
    data: { queue: 'mail', action: 'pause' },
  });
  expect(connections).toMatchObject([{ status: 'down' }]);
  expect((await pause.json()).error.message).toContain('database is not available (it refuses connections)');
  expect(await host.close()).toBe(0);
});

test('a mistyped option is refused by name, and the types compile', async () => {
  await expect(startHost(hosts.Fastify, { readonly: true })).rejects.toThrow(/createInspector: .*readOnly/);
  const flags = [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--types',
    'node',
    '--typeRoots',
    join(checkout, 'node_modules/@types'),
  ];
  await run(join(checkout, 'node_modules/.bin/tsc'), [...flags, 'typed.mts'], { cwd: folder });
});
