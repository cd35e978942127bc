import { startConsole } from '../support/console.ts';
import { idsFrom } from './app.ts';
import { test as base, expect } from './fixtures.ts';
import { expectAccessible } from './page-checks.ts';

const test = base.extend({
  inspector: async ({ redis }, provide) => {
    const inspector = await startConsole({
      redisUrl: redis.url,
      env: { QUEUE_INSPECTOR_UNDO_MEGABYTES: '1' },
    });
    await provide(inspector);
    await inspector.close();
  },
});

const data = { text: 'x'.repeat(30_000) };

test('a deletion whose copies do not fit goes ahead once an admin has discarded others', async ({
  page,
  ui,
  app,
}) => {
  const mail = app.queue('mail');
  await mail.fail(idsFrom(1, 20), { data });
  await mail.add(idsFrom(21, 40), { data });
  await ui.signInToQueue('mail');
  const queuePage = page.url();
  await ui.tab('Failed').click();
  await ui.button('Remove all').click();
  await expect(ui.dialog).toContainText(/The copies take about 6\d\d/);
  await ui.confirm('Remove 20 jobs');
  await ui.button('Undo').waitFor();

  await page.goto(queuePage);
  await ui.choose('Drain');
  await expect(ui.dialog).toContainText(/The copies need about 6\d\d.*there is room for [34]\d\d/);
  await expect(ui.button('Drain 20 jobs')).toBeDisabled();

  await ui.link('audit log').click();
  await ui.rows.filter({ hasText: 'of copies' }).getByRole('link', { name: 'Remove' }).click();
  await ui.button('Discard copies').click();
  await expect(ui.dialog.getByRole('heading')).toHaveText('Discard the copies of 20 jobs from mail?');
  await expectAccessible(page);
  await ui.confirm('Discard copies', 'They were spam');
  await expect(ui.button('Undo')).toHaveCount(0);
  await page.getByRole('link', { name: 'Copies discarded by' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Discard copies in mail');
  await expect(ui.region('Circumstances')).toContainText('They were spam');

  await page.goto(queuePage);
  await ui.choose('Drain');
  await ui.confirm('Drain 20 jobs');
  await expect.poll(() => mail.bull.getWaitingCount()).toBe(0);
  await ui.visit('/audit');
  await expect(ui.rows.first()).toContainText(/Drain.*of copies/);
  await expect(ui.rows.last()).toContainText('copies discarded');
});

test('an operator is offered Undo, but not Discard copies', async ({ page, ui, app }) => {
  await app.queue('mail').fail(idsFrom(1, 2));
  await ui.signInAs('operator');
  await ui.openQueue('mail');
  await ui.tab('Failed').click();
  await ui.button('Remove all').click();
  await ui.confirm('Remove 2 jobs');
  await ui.button('Undo').waitFor();

  await page.goto(`${page.url()}?ask=discard`);
  await expect(ui.button('Undo')).toBeVisible();
  await expect(ui.button('Discard copies')).toHaveCount(0);
});

test('a retry offers copies of the jobs that may be discarded', async ({ ui, app }) => {
  await app.queue('mail').add(['job-1'], { delay: 3_600_000 });
  await ui.signInToQueue('mail');
  await ui.tab('Delayed').click();
  await ui.button('Retry all').click();
  await expect(ui.dialog).toContainText(
    'Jobs that are discarded after the retry can be put back for 24 hours.',
  );
  await ui.dialog.getByLabel('Keep a copy').uncheck();
  await ui.confirm('Retry 1 job');
  await expect(ui.region('Circumstances')).toContainText('CopiesDeclined');
});
