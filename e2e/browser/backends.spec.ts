import { backends, findState } from '@queue-inspector/shared/backends';
import { drivers, HOUR, jobsOf } from '../support/drivers/index.ts';
import { sidekiqDriver } from '../support/drivers/sidekiq.ts';
import { expect, test } from './fixtures.ts';

for (const driver of drivers) {
  const backend = backends[driver.backend];

  test(`${backend.label}: a failure is found by its link, retried, and the rest cleaned`, async ({
    page,
    ui,
    redis,
  }) => {
    const payload = '[9007199254740993,1.0,[],{}]';
    await driver.add(redis.client, 'mail', 'failed', jobsOf(30, { payload }));
    await ui.signIn();
    await expect(ui.card('mail')).toContainText(backend.label);
    await expect(ui.card('mail')).toContainText('30 failed');

    await ui.visit('/jobs/job-7');
    await expect(ui.drawer).toContainText('It broke');
    await ui.drawer.getByRole('button', { name: 'Raw' }).click();
    await expect(ui.drawer).toContainText(payload);
    await ui.drawer.getByRole('button', { name: 'Retry' }).click();
    await ui.confirm('Retry 1 job');
    await expect(ui.tab(`${findState(backend, driver.states.waiting).label} 1`)).toHaveText(/ 1$/);

    await ui.choose('Clean');
    await ui.dialog.getByLabel('Grace window').selectOption({ index: 0 });
    await ui.confirm('Clean 29 jobs');
    await expect(page.getByRole('heading', { name: `No ${driver.states.failed} jobs` })).toBeVisible();
    await ui.openAudit();
    await expect(ui.rows).toHaveText([/Clean.*29 removed/s, /Retry.*1 retried/s]);
  });

  test(`${backend.label}: a cause is removed, put back and retried`, async ({ ui, redis }) => {
    await driver.add(redis.client, 'mail', 'failed', jobsOf(3));
    const sweep = async (verb: string) => {
      await ui.visit('/');
      await ui.openQueue('mail');
      await ui.link('Causes').click();
      await ui.rows.filter({ hasText: 'It broke' }).getByRole('button', { name: verb }).click();
      await ui.confirm(`${verb} 3 jobs`);
    };
    await ui.signIn();
    await sweep('Remove');
    await ui.button('Undo').click();
    await ui.confirm('Restore 3 jobs');
    await expect(ui.region('Circumstances')).toContainText('Undoes');
    await expect(ui.region('Result')).toContainText('3 restored');

    await sweep('Retry');
    await expect(ui.region('What became of the jobs')).toContainText('0 failed again, 3 pending');
  });
}

test('what Sidekiq does not have reads as not available, with the reason', async ({ page, ui, redis }) => {
  await sidekiqDriver.add(redis.client, 'mail', 'waiting', jobsOf(1));
  await ui.signIn();
  await expect(ui.card('mail').getByTitle('Sidekiq keeps no completed jobs.')).toHaveText('n/a completed');

  await ui.openQueue('mail');
  await ui.button('Pause n/a').click();
  await expect(page.getByText('Open-source Sidekiq cannot pause').filter({ visible: true })).toHaveCount(1);
  await expect(ui.button('Pause')).toHaveCount(0);
});

test('a count that is still under way reads as a lower bound, and never as healthy', async ({
  page,
  ui,
  redis,
}) => {
  await sidekiqDriver.add(redis.client, 'mail', 'delayed', jobsOf(3, { endingAt: Date.now() + HOUR }));
  // A real count ends by itself, so the answer is held as it would be halfway.
  await page.route('**/api/v1/stream', (route) => route.abort());
  await page.route('**/api/v1/queues', async (route) => {
    const snapshot = await (await route.fetch()).json();
    const tally = { states: ['scheduled'], partial: true, countedAt: Date.now() };
    await route.fulfill({
      json: { ...snapshot, queues: snapshot.queues.map((queue) => ({ ...queue, tally })) },
    });
  });
  await ui.signIn();
  await expect(ui.card('mail').getByTitle('At least 3 delayed')).toHaveText('≥3 delayed');
  await expect(ui.card('mail').getByTitle('0 failed', { exact: true })).toHaveText('0 failed');
  await expect(ui.card('mail')).toContainText('still counting');
  await expect(ui.card('mail')).not.toContainText('healthy');

  await ui.openQueue('mail');
  await expect(ui.tab('Scheduled')).toHaveText('Scheduled ≥3');
  await page.unrouteAll({ behavior: 'wait' });
  await expect(ui.tab('Scheduled')).toHaveText('Scheduled 3');
});

test('a slow find shows its progress, and then opens the job', async ({ page, ui, redis }) => {
  await sidekiqDriver.add(redis.client, 'mail', 'failed', jobsOf(1));
  const halfway = { matches: [], complete: false, progress: 0.4 };
  await page.route('**/api/v1/find?*', (route) => route.fulfill({ json: halfway }));
  await ui.signIn();
  await ui.card('mail').waitFor();
  await ui.visit('/jobs/job-0');
  await expect(page.getByText('Searching every queue: 40%')).toBeVisible();
  await expect(page.getByText('No job with this id was found')).toBeHidden();

  await page.unrouteAll({ behavior: 'wait' });
  await expect(ui.drawer).toContainText('It broke');
});

test('a job that vanishes between heartbeats returns to its open drawer', async ({ ui, redis }) => {
  await sidekiqDriver.add(redis.client, 'mail', 'failed', jobsOf(1));
  await ui.signInToQueue('mail');
  await ui.openJob('job-0');
  await expect(ui.drawer).toContainText('It broke');

  await redis.client.del('dead');
  await expect(ui.drawer).toContainText('A worker may have just taken it');
  await sidekiqDriver.add(redis.client, 'mail', 'failed', jobsOf(1, { error: 'It broke again' }));
  await expect(ui.drawer).toContainText('It broke again');
});
