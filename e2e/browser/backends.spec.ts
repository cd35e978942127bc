import { backends, stateOf } from '@queue-inspector/shared/backends';
import { drivers, jobsOf } from '../conformance/drivers.ts';
import { sidekiqDriver } from '../sidekiq/driver.ts';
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
    await expect(ui.tab(stateOf(backend, driver.states.waiting).label)).toHaveText(/ 1$/);

    await ui.choose('Clean');
    await ui.dialog.getByLabel('Grace window').selectOption({ index: 0 });
    await ui.confirm('Clean 29 jobs');
    await expect(page.getByRole('heading', { name: `No ${driver.states.failed} jobs` })).toBeVisible();
    await ui.openAudit();
    await expect(ui.rows).toHaveText([/Clean.*29 applied/s, /Retry.*1 applied/s]);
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
    await expect(ui.region('Result')).toContainText('3 applied');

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
