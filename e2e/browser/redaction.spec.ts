import { expect, test } from './fixtures.ts';

test('an admin reveals a masked payload, and the audit page says so', async ({ page, ui, app }) => {
  await app.queue('mail').bull.add('login', { password: 'hunter2' }, { jobId: 'a' });
  await ui.signInToQueue('mail');
  await ui.tab('Waiting 1').click();
  await ui.openJob('a');
  await expect(ui.drawer).toContainText('[redacted]');
  await expect(page.locator('body')).not.toContainText('hunter2');

  await ui.button('Reveal').click();
  await expect(ui.drawer).toContainText('hunter2');
  await page.keyboard.press('Escape');
  await ui.openAudit();
  await expect(ui.rows).toHaveText([/reveal/i]);
});
