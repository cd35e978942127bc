import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './page-checks.ts';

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

test('a secret in the log alone is revealed, a page at a time, and once for a double click', async ({
  page,
  ui,
  app,
}) => {
  const job = await app.queue('mail').bull.add('login', {}, { jobId: 'a' });
  await Promise.all(idsFrom(1, 201).map((line) => job.log(`${line} sent password=hunter2`)));
  await ui.signInToQueue('mail');
  await ui.openJob('a');
  const log = ui.region('Log');
  await log.getByRole('heading').click();
  await expect(log).toContainText('job-1 sent password=[redacted]');
  await expectAccessible(page);

  await log.getByRole('button', { name: 'Reveal' }).dblclick();
  await expect(log).toContainText('job-1 sent password=hunter2');
  await ui.button('Later').click();
  await expect(log).toContainText('job-201 sent password=[redacted]');
  // Two clicks before the page can disable the button.
  await log
    .getByRole('button', { name: 'Reveal' })
    .evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(log).toContainText('job-201 sent password=hunter2');
  await ui.button('Mask again').click();
  await expect(page.locator('body')).not.toContainText('hunter2');

  await page.keyboard.press('Escape');
  await ui.openAudit();
  await expect(ui.rows).toHaveText([/1 revealed/, /1 revealed/]);
});

const places = {
  trace: { stacktrace: JSON.stringify(['Error: refused\n    at login (password=hunter2)']) },
  options: { opts: JSON.stringify({ password: 'hunter2' }) },
  result: { returnvalue: JSON.stringify({ password: 'hunter2' }) },
};

test('a secret in a trace, the options or a result alone is revealed', async ({ page, ui, app, redis }) => {
  await app.queue('mail').fail(Object.keys(places));
  for (const [id, fields] of Object.entries(places)) await redis.client.hset(`bull:mail:${id}`, fields);
  await ui.signInToQueue('mail');

  for (const id of Object.keys(places)) {
    await ui.openJob(id);
    await expect(ui.drawer).toContainText('[redacted]');
    await ui.button('Reveal').dblclick();
    await expect(ui.drawer).toContainText('hunter2');
    await page.keyboard.press('Escape');
  }
  await ui.openAudit();
  await expect(ui.rows).toHaveCount(3);
});
