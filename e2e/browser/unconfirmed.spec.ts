import { startProxy } from '../support/proxy.ts';
import { startConsole } from '../support/console.ts';
import { idsFrom } from './app.ts';
import { test as base, expect } from './fixtures.ts';

const test = base.extend({
  inspector: async ({ redis }, provide) => {
    const proxy = await startProxy(redis);
    proxy.arm({ write: 1, moment: 'reply' }, proxy.cut);
    const inspector = await startConsole({ redisUrl: proxy.url });
    await provide(inspector);
    await inspector.close();
    proxy.close();
  },
});

test('undo leaves out jobs whose deletion was never confirmed, until they are asked for', async ({
  page,
  ui,
  app,
  inspector,
}) => {
  const mail = app.queue('mail');
  await mail.add(idsFrom(1, 3));
  await ui.signInToQueue('mail');
  const api = `${inspector.url}/api/v1`;
  const { queues } = await (await page.request.get(`${api}/queues`)).json();
  await page.request.post(`${api}/operations`, { data: { queue: queues[0].id, action: 'drain' } });
  const { entries } = await (await page.request.get(`${api}/audit?action=drain`)).json();
  await page.goto(`${inspector.url}/operations/${entries[0].id}`);

  await ui.button('Undo').click();
  await expect(ui.dialog.getByRole('button', { name: 'Restore 0 jobs' })).toBeDisabled();
  await ui.dialog.getByLabel('Also restore the jobs that may have run already').check();
  await ui.confirm('Restore 3 jobs');
  await expect(ui.region('Result')).toContainText('3 restored');
  expect(await mail.bull.getWaitingCount()).toBe(3);
});
