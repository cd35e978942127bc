import { readFile } from 'node:fs/promises';
import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';

test('Prev and Next neither repeat nor skip while failures arrive', async ({ page, ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(idsFrom(101, 160));
  const newestFirst = idsFrom(101, 160).reverse();
  const [first, second, third] = [0, 25, 50].map((start) => newestFirst.slice(start, start + 25));
  await ui.signInToQueue('mail');
  await expect(ui.jobIds).toHaveText(first);

  const turn = async (button: string, ids: string[]) => {
    await ui.button(button).click();
    await expect(ui.jobIds).toHaveText(ids);
  };
  await turn('Next', second);
  await mail.fail(idsFrom(201, 225));
  await turn('Next', third);
  await expect(ui.button('Next')).toBeDisabled();

  await ui.openJob('job-101');
  await page.reload();
  await ui.button('Close').click();
  await turn('Prev', second);
  await turn('Prev', first);
  await turn('Back to the start', idsFrom(201, 225).reverse());
});

test('a selection spans pages, and reaches 500 jobs', async ({ page, ui, app }) => {
  const mail = app.queue('mail');
  await mail.add(idsFrom(1, 510), { delay: 3_600_000 });
  await ui.signInToQueue('mail');
  const selectPage = page.getByLabel('Select all on this page');
  await selectPage.check();
  await ui.button('Next').click();
  await expect(selectPage).not.toBeChecked();
  await selectPage.check();
  await expect(page.getByText('50 selected')).toBeVisible();

  await ui.button('Select the first 500').click();
  await page.getByText('500 selected').waitFor();
  await ui.button('Retry').click();
  await ui.dialog.getByLabel('Try a few first').uncheck();
  await ui.confirm('Retry 500 jobs');
  expect(await mail.bull.getJobCounts('waiting', 'delayed')).toMatchObject({ waiting: 500, delayed: 10 });

  await ui.tab('Waiting 500').click();
  await page.getByRole('table', { name: 'Waiting jobs' }).getByLabel('Select all').check();
  await expect(ui.button('Remove')).toBeVisible();
  await expect(ui.button('Retry')).toBeHidden();
});

test('the result says which jobs were skipped, and why', async ({ page, ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(['kept', 'gone']);
  await ui.signInToQueue('mail');
  await page.getByLabel('Select all on this page').check();
  await ui.button('Retry').click();
  await mail.bull.remove('gone');
  await ui.confirm('Retry 2 jobs');

  await expect(ui.toasts).toContainText('Retried 1 job in mail');
  await expect(ui.toasts).toContainText('1 skipped');
  await ui.toasts.getByRole('link').click();
  await ui.button('Skipped').click();
  await expect(ui.rows).toHaveText([/^gone.*skipped.+/]);
});

test('a payload is the same on screen and in the clipboard', async ({ ui, app, redis }) => {
  const stored = '[9007199254740993,1.0,[],{}]';
  await app.queue('mail').add(['exact']);
  await redis.client.hset('bull:mail:exact', 'data', stored);
  await ui.signInToQueue('mail');
  await expect(ui.rows).toContainText(stored);

  await ui.openJob('exact');
  const payload = ui.drawer.getByRole('region', { name: 'Payload' });
  await expect(payload.locator('pre')).toHaveText('[ 9007199254740993, 1.0, [], {} ]');
  await payload.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(ui.clipboard).toBe(stored);
  await ui.button('Raw').click();
  await expect(payload.locator('pre')).toHaveText(stored);
});

const largeAndBinary = [
  { kind: '5 MB', stored: Buffer.from(JSON.stringify({ file: 'é'.repeat(2_500_000) })), shown: '5.0 MB' },
  { kind: 'binary', stored: Buffer.from([0xff, 0x00, 0xfe]), shown: 'ff 00 fe' },
];

for (const { kind, stored, shown } of largeAndBinary) {
  test(`a ${kind} payload is listed, shown and downloaded byte for byte`, async ({
    page,
    ui,
    app,
    redis,
  }) => {
    const ids = idsFrom(1, 25);
    await app.queue('mail').fail(ids);
    for (const id of ids) await redis.client.hset(`bull:mail:${id}`, 'data', stored);
    await ui.signInToQueue('mail');
    await expect(ui.rows).toHaveCount(25);

    await ui.openJob('job-25');
    await expect(ui.drawer).toContainText(shown);
    const [download] = await Promise.all([page.waitForEvent('download'), ui.button('Download').click()]);
    expect(stored.equals(await readFile(await download.path()))).toBe(true);
  });
}

test('broken jobs are labelled and can be removed', async ({ page, ui, app, redis }) => {
  const mail = app.queue('mail');
  await mail.fail(['hollow', 'garbled']);
  await redis.client.del('bull:mail:hollow');
  await redis.client.hset('bull:mail:garbled', 'data', '[object Object]');
  await ui.signInToQueue('mail');
  await expect(ui.rows.filter({ hasText: 'hollow' })).toContainText('Data missing');
  await expect(ui.rows.filter({ hasText: 'garbled' })).toContainText('Unreadable');

  await page.getByLabel('Select all on this page').check();
  await ui.button('Remove').click();
  await ui.confirm('Remove 2 jobs');
  expect(await mail.bull.getFailedCount()).toBe(0);
});
