import { FlowProducer } from 'bullmq6';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './page-checks.ts';

test('the job list goes on refreshing after Esc, and says when the pointer holds it', async ({
  page,
  ui,
  app,
}) => {
  const mail = app.queue('mail');
  await mail.fail(['one']);
  await ui.signInToQueue('mail');
  await ui.jobIds.first().waitFor();
  await page.mouse.move(0, 0);
  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  await expect(ui.drawer).toContainText('HTTP 500');
  await page.keyboard.press('Escape');
  await expect(ui.jobIds).toBeFocused();
  await mail.fail(['two']);
  await expect(ui.jobIds).toHaveText(['two', 'one']);

  const held = page.getByRole('complementary', { name: 'Refresh' });
  await ui.rows.first().hover();
  await expect(held).toContainText('holds still under the pointer');
  await mail.fail(['three']);
  await expect(ui.jobIds).toHaveText(['two', 'one']);
  await page.mouse.move(0, 0);
  await expect(ui.jobIds).toHaveText(['three', 'two', 'one']);
  await expect(held).toBeHidden();

  await page.keyboard.press('k');
  await expect(held).toContainText('holds still while you move through it');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the job list goes on refreshing after a tap', async ({ page, ui, app }) => {
    const mail = app.queue('mail');
    await mail.fail(['one']);
    await ui.signInToQueue('mail');
    await ui.rows.getByText('HTTP 500 from the endpoint', { exact: true }).tap();
    await expect(page.getByText('holds still while you move through it')).toBeVisible();
    await mail.fail(['two']);
    await expect(ui.jobIds).toHaveText(['two', 'one']);
  });
});

test('an open flow follows its children', async ({ ui, app, redis }) => {
  const producer = new FlowProducer({ connection: redis.connection });
  await producer.add({
    name: 'book',
    queueName: 'books',
    opts: { jobId: 'book' },
    children: [{ name: 'cover', queueName: 'covers' }],
  });
  await producer.close();
  await ui.signInToQueue('books');
  await ui.tab('Waiting for children').click();
  await ui.openJob('book');
  const flow = ui.region('Flow');
  await flow.getByRole('heading').click();
  await expect(flow).toContainText('Its parent waits for it');

  app.queue('covers').work(() => Promise.reject(new Error('Out of ink')));
  await expect(flow).toContainText('Blocks its parent');
});

test('the drawer of a large job follows it', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.add(['large'], { data: { file: 'x'.repeat(500_000) } });
  await ui.signInToQueue('mail');
  await ui.openJob('large');
  await expect(ui.drawer).toContainText('A job this large is read less often');

  mail.work(() => Promise.reject(new Error('Mailbox full')));
  await expect(ui.region('Error')).toContainText('Mailbox full');
});
