import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';

const HOUR = 3_600_000;

/** Each cause words its error differently for every job. */
const errors = {
  signature: (n) => `Signing key key_${(0xa00000 + n).toString(16)} has expired`,
  refused: (n) => `connect ECONNREFUSED 10.0.${n % 200}.${n % 251}:${8000 + (n % 7)}`,
  throttled: (n) =>
    `HTTP 429 from endpoint ep_${1000 + (n % 900)} (request req_${(0xb00000 + n).toString(16)})`,
  missing: (n) => `Cannot read properties of null (reading 'email') at /app/serialize.js:${n % 90}:7`,
};

function causeOf(n: number): keyof typeof errors {
  if (n < 40) return 'signature';
  if (n % 10 < 6) return 'refused';
  return n % 10 < 9 ? 'throttled' : 'missing';
}

function jobOf(n: number) {
  const cause = causeOf(n);
  const customer = cause === 'throttled' && n % 100 < 90 ? 4411 : 5000 + (n % 37);
  return {
    name: n % 3 === 0 ? 'invoice.paid' : 'contact.updated',
    data: { customer: { id: customer }, n },
    opts: { jobId: `evt-${n}`, stackTraceLimit: 1 },
  };
}

test('an operator takes 20,000 failures to four causes, and deals with each', async ({
  page,
  ui,
  app,
  redis,
}) => {
  test.slow();
  const webhooks = app.queue('webhooks');
  const broken = new Set(Object.keys(errors));
  const cause = (text: string) =>
    page.getByRole('table', { name: 'Causes' }).getByRole('row').filter({ hasText: text });
  const results = ui.region('What became of the jobs');
  const openCauses = async () => {
    await ui.link('Queues').first().click();
    await ui
      .card('webhooks')
      .getByRole('link', { name: /failed$/ })
      .click();
    await ui.link('Causes').click();
    await ui.button('Scan again').waitFor();
  };

  await test.step('the workers fail every job', async () => {
    const handle = async ({ data: { n } }) => {
      if (broken.has(causeOf(n))) throw new Error(errors[causeOf(n)](n));
    };
    webhooks.work(handle, { concurrency: 100 });
    for (let first = 0; first < 20_000; first += 1000) {
      await webhooks.bull.addBulk(Array.from({ length: 1000 }, (_, index) => jobOf(first + index)));
    }
    await expect.poll(() => webhooks.bull.getFailedCount(), { timeout: 180_000 }).toBe(20_000);
    // A worker cannot fail a job in the past.
    const earlier = Date.now() - 6 * HOUR;
    for (let n = 0; n < 40; n++) {
      await redis.client.zadd('bull:webhooks:failed', earlier + n, `evt-${n}`);
      await redis.client.hset(`bull:webhooks:evt-${n}`, 'finishedOn', earlier + n);
    }
  });

  await test.step('find the causes', async () => {
    await ui.signInAs('operator', 'dana');
    await openCauses();
    await expect(ui.region('Scan')).toContainText('Scanned 20,000 of 20,000 jobs');
    await expect(cause('expired')).toContainText('last 6 h ago');
    await page.mouse.move(0, 0);
    await expect(ui.rows).toHaveText([
      /ECONNREFUSED.*11,976 60%/,
      /HTTP 429.*5,988 30%/,
      /reading 'email'.*1,996 10%/,
      /has expired.*40 <1%/,
    ]);
  });

  await test.step('see who is affected', async () => {
    await cause('HTTP 429').getByRole('link').click();
    await ui.button('customer.id').click();
    await expect(ui.region('Who is affected').getByRole('listitem').first()).toHaveText('44115,38890%');
    await page.reload();
    await expect(ui.region('Who is affected')).toContainText('5,988 jobs read');
    await ui.link('4411').click();
    await expect(ui.region('Matches')).toContainText('5,388 jobs found');
  });

  await test.step('retry a mended cause by canary', async () => {
    broken.delete('throttled');
    await openCauses();
    await cause('HTTP 429').getByRole('button', { name: 'Retry' }).click();
    await expect(ui.dialog.getByLabel('Try a few first')).toBeChecked();
    await expect(ui.dialog.getByLabel('Jobs to try first')).toHaveValue('20');
    await ui.confirm('Retry 5,988 jobs', 'The limit was raised');
    await expect(results).toContainText('5,988 succeeded, 0 failed again, 0 pending', { timeout: 120_000 });
    expect(await webhooks.bull.getCompletedCount()).toBe(5988);
  });

  await test.step('see a cause that is still broken stop itself', async () => {
    await openCauses();
    await cause('ECONNREFUSED').getByRole('button', { name: 'Retry' }).click();
    await ui.confirm('Retry 11,976 jobs');
    await expect(page.getByText('stopped', { exact: true })).toBeVisible();
    await expect(results).toContainText('0 succeeded, 20 failed again, 0 pending');
    await expect(page.getByText('It did not reach 11,956 jobs')).toBeVisible();
    await expect(ui.button('Continue')).toBeVisible();
  });

  await test.step('remove a cause, and undo that', async () => {
    const failed = () => redis.client.zrange('bull:webhooks:failed', 0, -1, 'WITHSCORES');
    const oneJob = () => redis.client.hgetall('bull:webhooks:evt-49');
    const before = [await failed(), await oneJob()];
    await openCauses();
    await cause("reading 'email'").getByRole('button', { name: 'Remove' }).click();
    await expect(ui.dialog).toContainText('You can undo this for');
    await ui.confirm('Remove 1,996 jobs');
    await expect(page.getByText('1,996 jobs can be put back')).toBeVisible();
    expect(await webhooks.bull.getFailedCount()).toBe(12_016);

    await ui.openAudit();
    await ui.link('Undo…').click();
    await ui.confirm('Restore 1,996 jobs');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Undo a deletion in webhooks');
    await expect(ui.region('Result')).toContainText('1,996 restored');
    expect([await failed(), await oneJob()]).toEqual(before);
  });
});

test('a canary that no worker takes says so, and can be stopped and continued', async ({ page, ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(idsFrom(1, 30));
  await ui.signInToQueue('mail');
  await ui.tab('Failed').click();
  await ui.button('Retry all').click();
  await ui.dialog.getByLabel('Jobs to try first').fill('5');
  await ui.confirm('Retry 30 jobs');
  await expect(page.getByText(/no worker/i)).toBeVisible();
  expect(await mail.bull.getFailedCount()).toBe(25);

  await ui.button('Stop').click();
  mail.work(async () => {});
  await ui.button('Continue').click();
  await ui.confirm('Retry 25 jobs');
  await expect(ui.region('What became of the jobs')).toContainText('25 succeeded, 0 failed again, 0 pending');
});

test('retried jobs that the queue does not keep have succeeded on its events’ word', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(idsFrom(1, 2), { removeOnComplete: true });
  mail.work(async () => {});
  await ui.signInToQueue('mail');
  await ui.tab('Failed').click();
  await ui.button('Retry all').click();
  await ui.confirm('Retry 2 jobs');
  const results = ui.region('What became of the jobs');
  await expect(results.getByRole('heading')).toHaveText('2 succeeded, 0 failed again, 0 pending');
  await expect(results).toContainText('Final');
});

test('a small removal offers undo, which names the job whose id was taken since', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(idsFrom(1, 2));
  await ui.signInToQueue('mail');
  await ui.tab('Failed').click();
  for (const id of idsFrom(1, 2)) await ui.tick(id).check();
  await ui.button('Remove').click();
  await ui.confirm('Remove 2 jobs');
  await ui.toasts.hover();
  await mail.add(['job-2']);

  await ui.toasts.getByRole('link', { name: 'Undo' }).click();
  await expect(ui.dialog).toContainText(/has taken its id.*job-2/);
  await ui.confirm('Restore 1 job');
  await expect(ui.region('Result')).toContainText('1 restored');
  expect(await Promise.all(idsFrom(1, 2).map((id) => mail.bull.getJobState(id)))).toEqual([
    'failed',
    'waiting',
  ]);
});

test('a removal without a copy says that it is final', async ({ ui, app }) => {
  await app.queue('mail').fail(idsFrom(1, 2));
  await ui.signInToQueue('mail');
  await ui.tab('Failed').click();
  await ui.button('Remove all').click();
  await ui.dialog.getByLabel('Keep a copy').uncheck();
  await expect(ui.dialog).toContainText('cannot be brought back');
  await ui.confirm('Remove 2 jobs');
  await expect(ui.region('Circumstances')).toContainText('CopiesDeclined');
  await expect(ui.button('Undo')).toHaveCount(0);
});
