import { storeTask } from '../support/drivers/asynq.ts';
import { addProcess, enqueue, jobText } from '../support/drivers/sidekiq-jobs.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './page-checks.ts';

const PROCESS = 'web-1:42:abc';

async function addBusyProcess({ client }) {
  await enqueue(client, [jobText('next')]);
  await addProcess(client, PROCESS, {
    hostname: 'web-1',
    pid: 42,
    running: [jobText('slow', { class: '<b>Export</b>' })],
  });
  await client.expire(PROCESS, 600);
}

async function addActiveTask({ client }, id: string, leaseEndsAt: number) {
  await client.pipeline(storeTask('video', 'active', { message: { id } })).exec();
  await client.zadd('asynq:{video}:lease', Math.floor(leaseEndsAt / 1000), id);
}

test('a process is listed with its job, and is quieted and stopped', async ({ page, ui, redis }) => {
  await addBusyProcess(redis);
  await ui.signIn();
  await ui.link('Workers').click();
  await expect(ui.region('Serving').locator(ui.rows)).toHaveText([/web-1:42.*running.*q.*5/]);
  await expect(ui.region('Running').locator(ui.rows)).toHaveText([/slow.*<b>Export<\/b>.*web-1:42.*\d+ d/]);
  await expect(ui.region('Running')).toContainText('Sidekiq cannot cancel one job');
  await expectAccessible(page);

  await ui.button('Quiet').click();
  await expect(ui.dialog).toHaveAccessibleName('Quiet worker web-1:42?');
  expect(await redis.client.llen(`${PROCESS}-signals`)).toBe(0);
  await ui.confirm('Quiet worker');
  await ui.button('Stop worker').click();
  await ui.confirm('Stop worker');
  expect(await redis.client.lrange(`${PROCESS}-signals`, 0, -1)).toEqual(['TERM', 'TSTP']);
});

test('a running task is cancelled, and an orphan is pointed out', async ({ page, ui, redis }) => {
  await addActiveTask(redis, 'held', Date.now() + 600_000);
  await addActiveTask(redis, 'lost', Date.now() - 600_000);
  const heard = [];
  const server = redis.client.duplicate();
  try {
    await server.on('message', (_, id) => heard.push(id)).subscribe('asynq:cancel');
    await ui.signIn();
    await ui.link('Workers').click();
    await expect(page.getByText('1 orphaned job.')).toBeVisible();
    await expect(ui.rows).toHaveText([/lost.*orphan/, /held.*Cancel/]);

    await ui.button('Cancel').click();
    await ui.confirm('Cancel 1 job');
    await expect.poll(() => heard).toEqual(['held']);
  } finally {
    server.disconnect();
  }
});

test('the page narrows to one queue, and says what its backend cannot do', async ({ page, ui, app }) => {
  const mail = app.queue('mail');
  await mail.add(['one']);
  mail.work(() => new Promise(() => {}));
  await app.queue('sms').add(['two']);
  await ui.signIn();
  await ui.card('sms').waitFor();
  await ui.link('Workers').click();
  await expect(page.getByText('Jobs are waiting with no worker in sms.')).toBeVisible();
  await expect(ui.region('Serving')).toContainText('BullMQ’s workers take no signals');
  await expect(ui.region('Running')).toContainText('Only the worker’s own process can cancel');
  await expect(ui.button(/^(Quiet|Stop worker|Cancel)$/)).toHaveCount(0);

  await page.getByRole('combobox', { name: 'Queue' }).selectOption('sms');
  await page.reload();
  await expect(ui.region('Serving')).toContainText('No worker was found');
  await page.getByRole('combobox', { name: 'Queue' }).selectOption('mail');
  await ui.openJob('one');
  await expect(ui.drawer).toHaveAccessibleName('Job one');
});

test('a viewer is offered no way to stop work', async ({ ui, redis }) => {
  await addBusyProcess(redis);
  await addActiveTask(redis, 'held', Date.now() + 600_000);
  await ui.signInAs('viewer');
  await ui.link('Workers').click();
  await expect(ui.rows).toHaveCount(3);
  await expect(ui.rows.getByRole('button')).toHaveCount(0);
});

test('a failed read is not shown as an empty list', async ({ page, ui }) => {
  await page.route('**/api/v1/workers', (route) => route.abort());
  await ui.signIn();
  await ui.link('Workers').click();
  await expect(page.getByRole('heading', { name: 'Could not load the workers' })).toBeVisible();
});
