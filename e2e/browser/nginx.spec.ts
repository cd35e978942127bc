import { readFileSync } from 'node:fs';
import getPort from 'get-port';
import { startConsole } from '../support/console.ts';
import { startNginx } from '../support/nginx.ts';
import { expect, test as base } from './fixtures.ts';

const manual = readFileSync(new URL('../../docs/deployment.md', import.meta.url), 'utf8');
const documentedLocation = /```nginx\n([^`]+)```/.exec(manual)[1];

/** Another loopback address than the browser's, so that the ledger shows which of the two it took. */
const PROXY_ADDRESS = '127.0.0.2';

const test = base.extend<{ upstreamPath: string }>({
  upstreamPath: ['', { option: true }],

  inspector: async ({ redis, upstreamPath }, provide) => {
    const [proxyPort, port] = [await getPort(), await getPort()];
    const inspector = await startConsole({
      redisUrl: redis.url,
      args: ['--port', `${port}`, '--public-url', `https://localhost:${proxyPort}/ops/q/`],
      env: { QUEUE_INSPECTOR_TRUSTED_PROXIES: PROXY_ADDRESS },
    });
    const location = documentedLocation.replace(':4747', `:${port}${upstreamPath}`);
    const nginx = await startNginx(proxyPort, `proxy_bind ${PROXY_ADDRESS}; ${location}`);
    await provide(inspector);
    await nginx.close();
    await inspector.close();
  },
});

test.use({ ignoreHTTPSErrors: true, extraHTTPHeaders: { 'x-forwarded-for': '203.0.113.9' } });

for (const [handling, upstreamPath] of Object.entries({ keeps: '', strips: '/' })) {
  test.describe(`behind an nginx that ${handling} the base path`, () => {
    test.use({ upstreamPath });

    test('links, sign-in, the stream and actions work, and the ledger has the client’s address', async ({
      page,
      context,
      ui,
      app,
      inspector,
    }) => {
      const mail = app.queue('mail');
      await mail.fail(['order/7']);

      await ui.visit('/jobs/order%2F7');
      await ui.button('Sign in').waitFor();
      await ui.signIn();
      await expect(ui.drawer).toContainText('HTTP 500');
      expect(await context.cookies()).toMatchObject([{ path: '/ops/q', secure: true, httpOnly: true }]);

      await ui.drawer.getByRole('button', { name: 'Retry' }).click();
      await ui.confirm('Retry 1 job');
      await expect(ui.tab('Waiting 1')).toBeVisible();
      const audit = await page.request.get(`${inspector.url}/api/v1/audit?action=retry`);
      expect((await audit.json()).entries).toMatchObject([{ actor: { ip: '127.0.0.1' } }]);

      // Without polling, only the stream can bring a new count.
      await page.route('**/api/v1/queues', (route) => route.abort());
      let waiting = 1;
      for (const ending of ['', '/']) {
        await ui.visit(ending);
        await expect(ui.card('mail')).toContainText(`${waiting} waiting`);
        await mail.add([`job-${++waiting}`]);
        await expect(ui.card('mail')).toContainText(`${waiting} waiting`);
        await expect(ui.status).toHaveText('Live (SSE)');
      }
    });
  });
}
