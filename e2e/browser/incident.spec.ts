import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';

for (const version of [4, 5, 6]) {
  test(`an operator recovers a poison queue on BullMQ ${version}`, async ({ page, ui, app }) => {
    const webhooks = app.queue('webhooks', { version });
    const good = idsFrom(1, 3);
    await app.queue('emails').add(['hello'], { delay: 3_600_000 });
    await webhooks.fail(idsFrom(6, 9), { error: 'Endpoint was deleted' });
    await webhooks.fail(idsFrom(4, 5), { error: 'Malformed payload' });
    await webhooks.fail(good, { error: 'connect ECONNREFUSED' });
    await webhooks.add(idsFrom(101, 250));
    await ui.signInAs('operator', 'dana');

    await test.step('spot the backlog', async () => {
      await expect(page.getByRole('article')).toHaveText([/^webhooks.*has failed jobs/, /^emailshealthy/]);
      await expect(ui.card('webhooks')).toContainText('150 waiting');
      await ui.card('webhooks').getByRole('link', { name: '9 failed' }).click();
    });

    const completed = [];
    await test.step('pause', async () => {
      await ui.tab('Failed 9').waitFor();
      await ui.button('Pause').click();
      await expect(ui.dialog).toContainText('Producers keep adding');
      await ui.confirm('Pause queue', 'Stop the bleeding');
      expect(await webhooks.bull.isPaused()).toBe(true);
      webhooks.work(async (job) => completed.push(job.id));
    });

    await test.step('read a failure', async () => {
      await ui.rows.filter({ hasText: 'job-4' }).getByRole('link', { name: 'Details' }).click();
      await expect(ui.drawer.getByRole('region', { name: 'Error' })).toContainText('Malformed payload');
      await expect(ui.drawer.getByRole('region', { name: 'Payload' })).toContainText('"to": "job-4"');
      await expect(ui.drawer.getByRole('region', { name: 'Stack traces' })).toContainText('app.ts');
      await expect(ui.drawer.getByRole('region', { name: 'Timeline' })).toContainText('Failed');
      await ui.button('Close').click();
      expect(completed).toEqual([]);
    });

    await test.step('resume', async () => {
      await ui.button('Resume').click();
      await ui.confirm('Resume queue');
      await expect(ui.tab('Completed 150')).toBeVisible();
    });

    await test.step('retry the good jobs', async () => {
      for (const id of good) await ui.tick(id).check();
      await ui.button('Retry').click();
      await expect(ui.dialog.getByRole('heading')).toHaveText('Retry 3 failed jobs in webhooks?');
      await ui.confirm('Retry 3 jobs');
      await expect(ui.toasts).toContainText('Retried 3 jobs in webhooks');
      await expect(ui.tab('Completed 153')).toBeVisible();
      expect(completed.slice(150).sort((a, b) => a.localeCompare(b))).toEqual(good);
    });

    await test.step('remove the bad', async () => {
      for (const id of idsFrom(4, 5)) await ui.tick(id).check();
      await ui.button('Remove').click();
      await ui.confirm('Remove 2 jobs');
      await expect(ui.rows).toHaveCount(4);
    });

    await test.step('clean the rest', async () => {
      await ui.choose('Clean');
      await ui.dialog.getByLabel('Grace window').selectOption('0');
      await ui.confirm('Clean 4 jobs');
      await expect(page.getByText('No failed jobs')).toBeVisible();
      expect(await webhooks.bull.getFailedCount()).toBe(0);
    });

    await test.step('find each step in the audit log', async () => {
      await ui.openAudit();
      await expect(ui.rows).toHaveText([
        /^Clean.*failed jobs.*webhooks.*4 removed/,
        /^Remove.*failed jobs.*webhooks.*2 removed/,
        /^Retry.*failed jobs.*webhooks.*3 retried/,
        /^Resume.*viewing failed.*webhooks.*done/,
        /^Pause.*viewing failed.*webhooks.*Stop the bleeding/,
      ]);
      await expect(ui.rows.filter({ hasText: 'dana' }).filter({ hasText: '127.0.0.1' })).toHaveCount(5);

      await page.getByLabel('Job id', { exact: true }).fill('job-5');
      await expect(ui.rows).toHaveCount(1);
      await page.reload();
      await ui.rows.getByRole('link', { name: 'Remove' }).click();
      await expect(ui.rows).toHaveText([/job-4failedremoved/, /job-5failedremoved/]);
    });
  });
}
