import { asynqDriver } from '../support/drivers/asynq.ts';
import { jobsOf } from '../support/drivers/index.ts';
import { sidekiqDriver } from '../support/drivers/sidekiq.ts';
import { startConsole } from '../support/console.ts';
import { expect, test } from './fixtures.ts';

test('a link to a removed job offers it beside another queue’s job of that id', async ({ page, ui, app }) => {
  for (const name of ['mail', 'orders']) await app.queue(name).bull.add('deliver', {});
  await ui.signIn();
  await ui.visit('/jobs/1?queue=mail');
  await ui.drawer.getByRole('button', { name: 'Remove' }).click();
  await ui.confirm('Remove 1 job');

  await ui.visit('/jobs/1%0A');
  await expect(ui.rows).toHaveText([/mail.*Removed.*removed it/, /orders.*deliver/]);
  await ui.rows.getByRole('link', { name: 'mail' }).click();
  await expect(ui.drawer).toContainText('removed it from mail');
  await page.goBack();
  await expect(ui.rows).toHaveCount(2);
});

test('an address with a bare % is a page, and the same id is searched for again', async ({
  page,
  ui,
  app,
}) => {
  const mail = app.queue('mail');
  await mail.add(['other']);
  await ui.signIn();
  await ui.visit('/jobs/100%');
  await expect(page.getByText('No job with this id was found')).toBeVisible();

  await mail.add(['100%']);
  await page.getByLabel('Find job by id', { exact: true }).fill('100% ');
  await page.keyboard.press('Enter');
  await expect(ui.drawer.getByRole('heading', { level: 2 })).toHaveText('Job 100%');
  await ui.visit('/nowhere/%E0%A4%A');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test('a name that two queues have offers the choice', async ({ ui, app, redis }) => {
  await app.queue('mail/eu').add(['one']);
  await sidekiqDriver.add(redis.client, 'mail/eu', 'failed', jobsOf(1));
  await ui.signIn();
  await expect(ui.card('mail/eu')).toHaveCount(2);

  await ui.visit('/queues/mail%2Feu/causes');
  await ui.rows.getByRole('link', { name: 'Sidekiq' }).click();
  await expect(ui.region('Scan')).toContainText('Scanned 1 of 1 job');
});

test('Next, Prev, Next shows the same tasks while others fail in their second', async ({ ui, redis }) => {
  const at = Date.now();
  const fail = (suffix: string) => {
    const jobs = jobsOf(60, { at }).map((job) => ({ ...job, id: job.id + suffix }));
    return asynqDriver.add(redis.client, 'q', 'failed', jobs);
  };
  await fail('');
  await ui.signIn();
  await ui.visit('/queues/q?state=archived');
  await expect(ui.jobIds).toHaveCount(25);
  const first = await ui.jobIds.allTextContents();
  await ui.button('Next').click();
  await expect(ui.jobIds.first()).not.toHaveText(first[0]);
  const second = await ui.jobIds.allTextContents();
  await ui.button('Prev').click();
  await expect(ui.jobIds).toHaveText(first);

  await fail('-late');
  await ui.button('Next').click();
  await expect(ui.jobIds).toHaveText(second);
  await ui.button('Prev').click();
  await expect(ui.jobIds).toHaveText(first);
});

test('page 3 of found jobs outlasts a reload and a restart', async ({ page, ui, redis, inspector }) => {
  await asynqDriver.add(redis.client, 'q', 'failed', jobsOf(52));
  await ui.signIn();
  await ui.visit('/search?state=failed&text=broke');
  for (const top of ['job-26', 'job-1']) {
    await ui.button('Next').click();
    await expect(ui.jobIds.first()).toHaveText(top);
  }
  await asynqDriver.add(redis.client, 'q', 'failed', jobsOf(1, { name: 'new', endingAt: Date.now() }));
  await page.reload();
  await expect(page.getByText('Page 3')).toBeVisible();
  await expect(ui.jobIds).toHaveText(['job-1', 'job-0']);

  await asynqDriver.add(redis.client, 'q', 'failed', jobsOf(1, { name: 'newer', endingAt: Date.now() }));
  process.kill(inspector.pid, 'SIGTERM');
  await inspector.exited;
  const args = ['--port', new URL(inspector.url).port];
  const restarted = await startConsole({ redisUrl: redis.url, dataDir: inspector.dataDir, args });
  try {
    await ui.button('Prev').click();
    await expect(ui.jobIds.first()).toHaveText('job-26');
    await expect(ui.region('Matches')).toContainText('53 jobs found');
  } finally {
    await page.close();
    await restarted.close();
  }
});

test('a path given twice applies twice, and a search says what it left out', async ({
  page,
  ui,
  app,
  redis,
}) => {
  await app.queue('mail').add(['one']);
  await sidekiqDriver.add(redis.client, 'q', 'failed', [
    ...jobsOf(1, { id: 'both', payload: '[{"n":1},{"n":2}]' }),
    ...jobsOf(1, { id: 'second', payload: '[{"n":2}]' }),
  ]);
  await ui.signIn();
  await ui.visit('/search?state=dead&where.n=1');
  await ui.button('Another path').click();
  await page.getByLabel('Payload path', { exact: true }).last().fill('n');
  await page.getByLabel('Has the value').last().fill('2');
  await ui.button('Search').click();
  await page.reload();

  await expect(ui.jobIds).toHaveText(['both']);
  await expect(page.getByText('Left out: 1 BullMQ queue')).toBeVisible();
  await ui.openJob('both');
  await ui.button('Close').click();
  await expect(page).toHaveURL(/where\.n=1&where\.n=2/);
});

test('a long value under “Other causes” lists its jobs', async ({ ui, redis }) => {
  const wordOf = (number: number) => String(number).replace(/\d/g, (digit) => `${'bcdfghklmn'[digit]}o`);
  const note = 'x'.repeat(700);
  const jobs = jobsOf(150).map((job, index) => ({
    ...job,
    error: Array.from({ length: 2 + (index % 9) }, (_, word) => wordOf(index * 10 + word)).join(' '),
    payload: JSON.stringify({ note: index < 2 ? note : 'short' }),
  }));
  await asynqDriver.add(redis.client, 'q', 'failed', jobs);
  await ui.signIn();
  await ui.visit('/queues/q/causes?cause=other&by=note');

  await ui.link(note).click();
  await expect(ui.region('Matches')).toContainText(/2 jobs found.*Other causes/);
  await expect(ui.jobIds).toHaveText(['job-1', 'job-0']);
});
