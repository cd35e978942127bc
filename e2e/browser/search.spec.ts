import { readFile } from 'node:fs/promises';
import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';

test('a search spans queues, lives in the address, exports and removes', async ({ page, ui, app }) => {
  const [mail, sms] = [app.queue('mail'), app.queue('sms')];
  await mail.fail(idsFrom(1, 2), { data: { customer: { id: 4411 } } });
  await mail.add(idsFrom(3, 40), { data: { customer: { id: 7 } } });
  await sms.add(['text-1'], { data: { customer: { id: 4411 } } });
  await ui.signIn();
  await expect(page.getByRole('article')).toHaveCount(2);

  await ui.link('Search').click();
  await page.getByLabel('Payload path', { exact: true }).fill('customer.id');
  await page.getByLabel('Has the value').fill('4411');
  await ui.button('Search').click();
  await expect(page).toHaveURL(/where\.customer\.id=4411/);
  await page.reload();
  await expect(page.getByLabel('Has the value')).toHaveValue('4411');
  await expect(ui.region('Scan')).toContainText('Scanned 41 of 41 jobs');
  await expect(ui.rows).toHaveCount(3);

  await ui.openJob('text-1');
  await expect(ui.drawer).toContainText('sms');
  await ui.button('Close').click();

  const download = page.waitForEvent('download');
  await ui.link('Export JSON Lines').click();
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\n');
  expect(new Set(lines.map((line) => JSON.parse(line).id))).toEqual(new Set(['job-1', 'job-2', 'text-1']));

  const inMail = ui.region('Matches').getByRole('listitem').filter({ hasText: 'mail' });
  await inMail.getByRole('button', { name: 'Remove' }).click();
  await ui.confirm('Remove 2 jobs');
  await expect(ui.region('Result')).toContainText('2 removed');
  await page.goBack();
  await expect(ui.jobIds).toHaveText(['text-1']);

  await page.getByLabel('Text in the payload or error').fill('nowhere');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'No job matches' })).toBeVisible();
});

test('a scan ends on Cancel, and when its page is left', async ({ page, ui, app, redis }) => {
  await app.queue('mail').fail(idsFrom(1, 2));
  await ui.signInToQueue('mail');
  await ui.link('Search jobs').click();
  await page.getByLabel('Text in the error').fill('500');
  // Scripts wait while writes are paused, so the scan cannot end by itself.
  await redis.client.call('CLIENT', 'PAUSE', 600_000, 'WRITE');

  await ui.button('Search').click();
  await ui.button('Cancel').click();
  await expect(page.getByText('The scan was cancelled')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'No match in the jobs that were read' })).toBeVisible();

  await ui.button('Scan again').click();
  await ui.button('Cancel').waitFor();
  const stopped = page.waitForResponse(/scans\/.+\/stop$/);
  await ui.openAudit();
  expect((await stopped).ok()).toBe(true);
  await redis.client.call('CLIENT', 'UNPAUSE');
});
