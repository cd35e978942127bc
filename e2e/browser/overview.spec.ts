import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';

test('an empty overview says where it looked, and a later queue appears', async ({
  page,
  ui,
  app,
  redis,
}) => {
  await ui.signIn();
  await expect(page.getByRole('heading', { name: 'No queues found' })).toBeVisible();
  await expect(page.getByText('Looked in')).toContainText(`127.0.0.1:${redis.port}`);

  const mail = app.queue('mail', { prefix: 'shop' });
  await mail.bull.setGlobalConcurrency(8);
  mail.work(async () => {});
  await expect(ui.card('mail')).toContainText('1 worker');
  await expect(ui.card('mail')).toContainText('concurrency 8');
});

test('the filter and the sort are part of the address', async ({ page, ui, app }) => {
  await app.queue('mail-a').add(['one']);
  await app.queue('mail-b').add(idsFrom(1, 101));
  await app.queue('sms').fail(['one']);
  await ui.signIn();
  const names = page.getByRole('article').getByRole('heading');
  await expect(names).toHaveText(['sms', 'mail-b', 'mail-a']);
  await expect(ui.card('sms')).toContainText('last failure');

  await page.getByLabel('Filter queues').fill('mail');
  await page.getByLabel('Sort').selectOption('Name');
  await page.reload();
  await expect(names).toHaveText(['mail-a', 'mail-b']);
  await ui.button('Waiting 1').click();
  await expect(names).toHaveText(['mail-b']);
});

test('cards keep their places under the pointer', async ({ page, ui, app }) => {
  const sms = app.queue('sms');
  await Promise.all([app.queue('mail').add(['one']), sms.bull.waitUntilReady()]);
  await ui.signIn();
  const names = page.getByRole('article').getByRole('heading');
  await expect(names).toHaveText(['mail', 'sms']);

  await ui.card('mail').hover();
  await sms.fail(['one']);
  await expect(ui.card('sms')).toContainText('1 failed');
  await expect(names).toHaveText(['mail', 'sms']);
  await page.mouse.move(0, 0);
  await expect(names).toHaveText(['sms', 'mail']);
});
