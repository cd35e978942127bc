import { startConsole } from '../support/console.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './page-checks.ts';

const inProduction = test.extend({
  inspector: async ({ redis }, provide) => {
    const env = { QUEUE_INSPECTOR_ENVIRONMENT: 'Production EU' };
    const inspector = await startConsole({ redisUrl: redis.url, env });
    await provide(inspector);
    await inspector.close();
  },
});

inProduction(
  'the environment is named on pages, over a job and in a confirmation',
  async ({ page, ui, app }) => {
    await app.queue('mail').fail(['one']);
    const banner = page.getByRole('complementary', { name: 'Environment', includeHidden: true });
    await ui.signIn();
    await ui.card('mail').waitFor();
    await expect(banner).toHaveText('Production EU');
    await expectAccessible(page);

    await ui.openQueue('mail');
    await ui.openJob('one');
    await ui.drawer.waitFor();
    expect((await ui.drawer.boundingBox()).y).toBe((await banner.boundingBox()).height);
    await ui.drawer.getByRole('button', { name: 'Remove', exact: true }).click();
    await expect(ui.dialog).toContainText('Production EU');
  },
);

test('the palette goes to a queue, a page and a job', async ({ page, ui, app }) => {
  await app.queue('email').add(['other']);
  await app.queue('mail').fail(['order-7']);
  const palette = page.getByRole('dialog', { name: 'Go to' });
  const type = async (text: string, shortcut = 'Control+k') => {
    await page.keyboard.press(shortcut);
    await expect(palette.getByRole('combobox')).toBeFocused();
    await page.keyboard.type(text);
  };
  await ui.signIn();
  await expect(page.getByRole('article')).toHaveCount(2);

  await page.keyboard.press('/');
  await type('mail');
  await expect(palette.getByRole('option')).toHaveText([/^\s*mail/, /email/, 'Find job mail']);
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('email');

  await type('sched\n', 'Meta+k');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Schedules');
  await type('order-7\n');
  await expect(ui.drawer).toHaveAccessibleName('Job order-7');

  await type('');
  await page.keyboard.press('Escape');
  await expect(palette).toBeHidden();
  await expect(ui.drawer).toBeVisible();
});

test('the top bar fits every width, in two rows on a phone', async ({ page, ui, app }) => {
  await app.queue('mail').add(['one']);
  await ui.signIn();
  await ui.card('mail').waitFor();
  for (const width of [1360, 1100, 900, 375]) {
    await page.setViewportSize({ width, height: 667 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(80);
  await expect(page.getByRole('complementary', { name: 'Environment' })).toHaveCount(0);

  await ui.button(/^Go to a queue/).click();
  await page.getByRole('option', { name: 'mail' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('mail');
});

test('the connection panel gives Redis’s version, memory, eviction policy and clients', async ({
  page,
  ui,
  redis,
}) => {
  await redis.client.config('SET', 'maxmemory', '2gb');
  await redis.client.config('SET', 'maxmemory-policy', 'allkeys-lru');
  await ui.signIn();
  await expect(page.getByText('its policy (allkeys-lru) drops jobs')).toBeVisible();
  await ui.link('Connections').click();
  await expect(page.getByRole('main').getByRole('region')).toContainText(
    /Redis \d+\.\d+.*MiB of 2\.0 GiB.*allkeys-lru evicts keys when full.*Clients\d/,
  );
  await expectAccessible(page);
});

test('where INFO is blocked, the connection’s figures read as unavailable', async ({ page, redis }) => {
  await redis.client.acl('SETUSER', 'default', '-info');
  const inspector = await startConsole({ redisUrl: redis.url });
  try {
    await page.goto(await inspector.signInLink());
    await page.getByRole('link', { name: 'Connections' }).click();
    await expect(page.getByText('unavailable', { exact: true })).toHaveCount(4);
    await expect(page.getByText('If it is blocked')).toBeVisible();
    await page.close();
  } finally {
    await inspector.close();
  }
});
