import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { runCli } from '../support/console.ts';
import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';

const REASON = 'Endpoint is <b>down</b> | see *status*';

test('an incident becomes a report', async ({ page, ui, app, inspector }, testInfo) => {
  const webhooks = app.queue('webhooks');
  await app.queue('emails').add(['hello']);
  await webhooks.fail(idsFrom(1, 6), { error: 'connect ECONNREFUSED' });
  await ui.signInAs('operator', 'dana');

  await test.step('see the failures, pause, mend and retry', async () => {
    await expect(ui.card('webhooks')).toContainText('Failing', { timeout: 30_000 });
    await ui.card('webhooks').getByRole('link', { name: '6 failed' }).click();
    const queuePage = page.url();
    await page.goto(queuePage.replace(/\?.*/, '/causes'));
    await expect(ui.rows.first()).toContainText('connect ECONNREFUSED');
    await page.goto(queuePage);
    const history = queuePage.replace(/\/queues\/([^?]+).*/, '/api/v1/queues/$1/history');
    const recordedFailures = async () => (await (await page.request.get(history)).json()).series.failed;
    await expect.poll(recordedFailures, { timeout: 30_000 }).toContain(6);

    await ui.button('Pause').click();
    await ui.confirm('Pause queue', REASON);
    webhooks.work(async () => {});
    for (const id of idsFrom(1, 3)) await ui.tick(id).check();
    await ui.button('Retry').click();
    await ui.confirm('Retry 3 jobs', 'Endpoint is back');
    await ui.button('Resume').click();
    await ui.confirm('Resume queue');
    await expect(ui.tab('Completed 3')).toBeVisible();
  });

  await test.step('choose what to report, which survives a reload', async () => {
    await ui.link('Report').click();
    await expect(ui.button('Download HTML')).toBeDisabled();
    await page.getByRole('checkbox', { name: 'webhooks' }).check();
    await page.getByLabel(/^From/).fill('2999-01-01T00:00');
    await ui.button('Download HTML').click();
    await expect(page.getByRole('alert')).toContainText('must begin in the past');
    await ui.button('Last hour').click();
    await page.reload();
    await expect(page).toHaveURL(/\/report\?queue=[^&]+&from=\d+$/);
    await expect(page.getByRole('checkbox', { name: 'webhooks' })).toBeChecked();
  });

  async function download(label: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), ui.button(label).click()]);
    const path = testInfo.outputPath(file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  const markdown = await readFile(await download('Download Markdown'), 'utf8');
  expect(markdown).toMatch(/ECONNREFUSED.*Failing.*#1 Pause.*#2 Retry.*3 of 3 jobs retried.*#3 Resume/s);

  await test.step('read the file, which needs nothing else', async () => {
    const report = pathToFileURL(await download('Download HTML')).href;
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(report);
    expect(requests.filter((url) => !url.includes('/api/v1/'))).toEqual([report]);
    await expect(page.locator('script, b:text-is("down")')).toHaveCount(0);

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Incident report: webhooks');
    await expect(page.getByRole('img', { name: 'Failures kept' })).toContainText('#1');
    await expect(page.locator('.causes')).toContainText('connect ECONNREFUSED');
    await expect(page.locator('.timeline tbody tr')).toContainText([
      'Failing',
      `Done. By dana, through the console (127.0.0.1). Reason: “${REASON}”.`,
      /3 of 3 jobs retried.*Reason: “Endpoint is back”/,
      '#3 Resume',
    ]);

    await page.setViewportSize({ width: 390, height: 844 });
    for (const part of await page.locator('html, table').all())
      expect(await part.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);

    const head = await page.getByText(/^\d+:[\da-f]{64}$/).innerText();
    const { stdout } = await runCli(['audit', 'verify', '--head', head, '--data-dir', inspector.dataDir]);
    expect(stdout).toContain('The given head is in the chain');
  });
});
