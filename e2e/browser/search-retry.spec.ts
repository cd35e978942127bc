import { type App, idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './page-checks.ts';

const data = { customer: 4411 };
const SEARCH = '/search?where.customer=4411';

/** Seven jobs that have succeeded, though only at their second attempt. */
async function withCompleted(app: App) {
  const mail = app.queue('mail');
  await mail.add(idsFrom(1, 7), { data, attempts: 2 });
  const worker = mail.work(async ({ attemptsMade }) => {
    if (attemptsMade === 0) throw new Error('HTTP 500');
  });
  await expect.poll(() => mail.bull.getCompletedCount()).toBe(7);
  await worker.close();
  return mail;
}

test('a retry from a search takes the failed jobs, and counts the others by state', async ({
  page,
  ui,
  app,
}) => {
  const mail = await withCompleted(app);
  await mail.fail(idsFrom(8, 9), { data });
  await mail.add(idsFrom(10, 12), { data, delay: 3_600_000 });
  await ui.signInToQueue('mail');
  await ui.visit(SEARCH);
  await expect(ui.region('Scan')).toContainText('Scanned 12 of 12 jobs');
  await ui.button('Remove').click();
  await expect(ui.dialog).toContainText('12 jobs counted: 7 completed, 3 delayed, 2 failed.');
  await ui.button('Cancel').click();

  await ui.button('Retry').click();
  await expect(ui.dialog).toContainText('2 failed jobs counted.');
  await expect(ui.dialog).toContainText('they have not failed: 7 completed, 3 delayed.');
  await expect(ui.dialog).not.toContainText('will do its work again');
  await expect(ui.dialog).not.toContainText('cannot be brought back');
  await expectAccessible(page);
  await page.setViewportSize({ width: 375, height: 667 });
  await expect(ui.button('Retry 2 jobs')).toBeInViewport({ ratio: 1 });
  await ui.confirm('Retry 2 jobs');

  await expect(ui.region('Result')).toContainText('10 skipped: it has not failed');
  expect(await mail.bull.getJobCounts()).toMatchObject({ waiting: 2, completed: 7, delayed: 3, failed: 0 });
});

test('completed jobs run only once their state is chosen, even if the search found no others', async ({
  ui,
  app,
}) => {
  const mail = await withCompleted(app);
  await ui.signInToQueue('mail');
  await ui.visit(SEARCH);
  await expect(ui.region('Scan')).toContainText('Scanned 7 of 7 jobs');
  await ui.button('Retry').click();
  await expect(ui.button('Retry 0 jobs')).toBeDisabled();

  await ui.dialog.getByLabel('State').selectOption({ label: 'Completed only' });
  await expect(ui.dialog.getByRole('heading')).toHaveText('Retry 7 completed jobs in mail?');
  await expect(ui.dialog).toContainText('will happen a second time');
  await ui.confirm('Retry 7 jobs');
  await expect.poll(() => mail.bull.getWaitingCount()).toBe(7);
});

test('a removal that was limited to a time names the newer jobs it left', async ({
  page,
  ui,
  app,
  inspector,
}) => {
  const mail = app.queue('mail');
  const before = Date.now() - 3_600_000;
  await mail.add(['job-1'], { timestamp: before - 1 });
  await mail.add(['job-2']);
  await ui.signInToQueue('mail');
  const api = `${inspector.url}/api/v1`;
  const { queues } = await (await page.request.get(`${api}/queues`)).json();
  const command = { queue: queues[0].id, action: 'remove', state: 'waiting', ids: idsFrom(1, 2), before };
  const { id } = await (await page.request.post(`${api}/operations`, { data: command })).json();

  await ui.visit(`/operations/${id}`);
  await expect(ui.region('Result')).toContainText('1 skipped: newer than');
  await expect(ui.rows.filter({ hasText: 'newer than' })).toContainText(['job-2']);
  expect((await mail.bull.getWaiting()).map((job) => job.id)).toEqual(['job-2']);
});
