import { AxeBuilder } from '@axe-core/playwright';
import { jobsOf } from '../support/drivers/index.ts';
import { sidekiqDriver } from '../support/drivers/sidekiq.ts';
import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`no screen has an axe violation in ${colorScheme}`, async ({ page, ui, app, redis }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const check = async (whenShown) => {
      await whenShown.first().waitFor();
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect.soft(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    };
    await app.queue('mail').fail(idsFrom(1, 2));
    await app.queue('sms').add(idsFrom(1, 101));
    await app.queue('push').bull.pause();
    await sidekiqDriver.add(redis.client, 'exports', 'failed', jobsOf(1, { name: 'export' }));

    await ui.visit('/');
    await check(ui.button('Sign in'));
    await ui.signIn();
    await ui.card('push').waitFor();
    await check(ui.card('sms'));
    await ui.openQueue('exports');
    await ui.button('Pause n/a').click();
    await check(ui.rows);
    await ui.visit('/jobs/job-1');
    await check(ui.rows);
    await ui.rows.getByRole('link', { name: 'mail' }).click();
    await check(ui.button('Download'));
    await ui.button('Close').click();
    await ui.tick('job-1').check();
    await check(ui.button('Remove'));
    await ui.button('Retry').click();
    await check(ui.dialog.locator('[type=submit]:enabled'));
    await ui.confirm('Retry 1 job');
    await ui.openAudit();
    await check(ui.rows.getByRole('link', { name: 'Retry' }));
    await ui.rows.getByRole('link').click();
    await check(page.getByRole('table', { name: 'Outcome of each job' }));

    await ui.visit('/');
    await ui.openQueue('mail');
    await ui.link('Causes').click();
    await check(page.getByRole('table', { name: 'Causes' }));
    await ui.jobIds.click();
    await check(ui.region('Who is affected').getByRole('listitem'));
    await ui.button('to').click();
    await check(ui.region('Who is affected').getByRole('link'));
    await ui.region('Who is affected').getByRole('link').click();
    await check(ui.region('Matches'));
    await ui.button('Remove').click();
    await check(ui.dialog.locator('[type=submit]:enabled'));
    await ui.confirm('Remove 1 job');
    await check(ui.button('Undo'));
  });
}

test('the keyboard finds a queue, reads its jobs and retries one', async ({ page, ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(idsFrom(1, 3));
  await app.queue('alerts').fail(idsFrom(1, 4));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await ui.signIn();
  await expect(page.getByRole('article')).toHaveCount(2);

  await press('/', 'm', 'a', 'Escape', 'j', 'Enter');
  await expect(ui.rows).toHaveCount(3);
  await press('j', 'j', 'Enter');
  await expect(ui.drawer).toHaveAccessibleName('Job job-2');
  await expect(ui.drawer).toBeFocused();
  await press('j');
  await expect(ui.drawer).toHaveAccessibleName('Job job-1');
  await press('Escape');
  await expect(ui.jobIds.last()).toBeFocused();

  await press('x', 'Escape', 'k', 'k', 'x');
  await expect(ui.tick('job-1')).not.toBeChecked();
  await ui.button('Retry').press('Enter');
  await expect(ui.button('Retry 1 job')).toBeEnabled();
  await expect(ui.dialog.getByLabel('Reason')).toBeFocused();
  await press('Enter');
  await expect.poll(() => mail.bull.getJobState('job-3')).toBe('waiting');
});

test.describe('on a phone in Berlin', () => {
  test.use({
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
    timezoneId: 'Europe/Berlin',
  });

  test('a queue can be paused, and no page scrolls sideways', async ({ page, ui, app }) => {
    const mail = app.queue('mail');
    await mail.fail(['one'], { error: 'x'.repeat(400) });
    const expectToFit = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await ui.signIn();
    await ui.button('Pause').tap();
    await ui.button('Pause queue').tap();
    await expect(ui.button('Resume')).toBeVisible();
    expect(await mail.bull.isPaused()).toBe(true);
    await expectToFit();

    await ui.openQueue('mail');
    await ui.rows.waitFor();
    await expectToFit();
    await ui.link('Causes').tap();
    await page.getByRole('table', { name: 'Causes' }).waitFor();
    await expectToFit();
    await ui.visit('/search?text=one');
    await ui.rows.waitFor();
    await expectToFit();
  });

  test('the theme and the time zone are remembered', async ({ page, ui, app }) => {
    await app.queue('mail').fail(['one']);
    await ui.signIn();
    const time = ui.card('mail').locator('time');
    await expect(time).toHaveAttribute('title', /CES?T$/);

    await ui.button('UTC').tap();
    await ui.button('Switch between light and dark').tap();
    await page.reload();
    await expect(time).toHaveAttribute('title', /UTC$/);
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  });
});
