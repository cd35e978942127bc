import { storeTask } from '../support/drivers/asynq.ts';
import { enqueue, jobText } from '../support/drivers/sidekiq-jobs.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './page-checks.ts';

const yesterday = () => new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);

test('the rate limit is shown, and the concurrency is set', async ({ ui, app }) => {
  const { bull } = app.queue('mail');
  await bull.setGlobalRateLimit(250, 1000);
  await bull.setGlobalConcurrency(3);
  await ui.signInToQueue('mail');
  await ui.link('Queue details').click();
  await expect(ui.region('Capacity and limits')).toContainText(/Rate limit.*250/);
  await expect(ui.region('Daily totals')).toContainText('BullMQ keeps no daily totals.');

  await ui.button('Set concurrency').click();
  await expect(ui.dialog.getByRole('spinbutton')).toHaveValue('3');
  await ui.dialog.getByRole('spinbutton').fill('8');
  await ui.confirm('Set concurrency');
  await expect(ui.region('Capacity and limits')).toContainText('concurrency 8');
  expect(await bull.getGlobalConcurrency()).toBe(8);
});

test('daily totals that all queues share are said to be shared', async ({ page, ui, redis }) => {
  const day = yesterday();
  await enqueue(redis.client, [jobText('a')]);
  await redis.client.mset(`stat:processed:${day}`, 1200, `stat:failed:${day}`, 34);
  await ui.signInToQueue('q');
  await ui.link('Queue details').click();
  await expect(ui.region('Daily totals')).toContainText('These figures are shared');
  await expect(ui.region('Daily totals')).toContainText('1,200 processed, 34 of them failed');
  await page.getByText('The figures as a table').click();
  await expect(ui.rows.filter({ hasText: day }).getByRole('cell')).toHaveText([day, '1,200', '34']);
  await expectAccessible(page);
});

test('a group leads to its own jobs', async ({ page, ui, redis }) => {
  const grouped = (id: string, group: string) =>
    storeTask('push', 'aggregating', { score: 1, message: { id, groupKey: group }, fields: { group } });
  await redis.client
    .pipeline([...grouped('a', 'eu'), ...grouped('b', 'us & ca'), ...grouped('c', 'us & ca')])
    .exec();
  await ui.signInToQueue('push');
  await ui.link('Queue details').click();
  await expect(ui.region('Groups').locator(ui.rows)).toHaveText([/eu.*1 job/, /us & ca.*2 jobs/]);
  await expect(ui.region('Daily totals')).not.toContainText('shared');
  await expectAccessible(page);

  await ui.link('us & ca').click();
  await expect(ui.jobIds).toHaveText(['b', 'c']);
});
