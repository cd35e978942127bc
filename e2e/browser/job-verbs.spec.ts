import { backends, findState } from '@queue-inspector/shared/backends';
import { baseOf, seconds, storeTask } from '../support/drivers/asynq.ts';
import { drivers, HOUR, jobsOf } from '../support/drivers/index.ts';
import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './page-checks.ts';

const markup = '<img src=x onerror=alert(1)>';
/** Parsing and writing it again would change each of its numbers. */
const typed = `[9007199254740993,1.0,"${markup}"]`;

async function chooseIn(place, entry: string) {
  await place.getByRole('button', { name: 'More', exact: true }).click();
  await place.page().getByRole('menuitem', { name: entry }).click();
}

for (const driver of drivers) {
  const backend = backends[driver.backend];
  const { nameLabel, payloadLabel } = backend.newJob;
  const tabOf = (role: string) => findState(backend, driver.states[role]).label;

  test(`${backend.label}: a job is edited, duplicated and added, with its text as typed`, async ({
    page,
    ui,
    redis,
  }) => {
    await driver.add(redis.client, 'mail', 'failed', jobsOf(1));
    await ui.signInToQueue('mail');
    await ui.openJob('job-0');
    await chooseIn(ui.drawer, 'Retry with an edited payload');
    await expect(ui.dialog.getByLabel(payloadLabel)).toHaveValue('[1]');
    await ui.dialog.getByLabel(payloadLabel).fill(typed);
    await ui.confirm('Retry with this payload');

    await ui.tab(`${tabOf('waiting')} 1`).click();
    await ui.tick('job-0').check();
    await chooseIn(ui.region('Selection'), 'Duplicate');
    await ui.confirm('Duplicate 1 job');
    await expect(ui.rows).toContainText([typed, typed]);

    await ui.choose('Add a job');
    await ui.dialog.getByLabel(nameLabel).fill('Welcome');
    await ui.dialog.getByLabel(payloadLabel).fill(typed);
    await ui.dialog.getByLabel('Delay').fill('3600');
    await ui.dialog.getByLabel('Attempts').fill('4');
    await ui.confirm('Add job');
    await expect(ui.toasts).toContainText('Added 1 job to mail');
    await ui.tab(`${tabOf('delayed')} 1`).click();
    await expect(ui.rows).toHaveText([/Welcome.*9007199254740993,1\.0.*0 of 4/]);

    await ui.openAudit();
    await expect(ui.rows).toHaveText([/^AddWelcome/, /^Duplicate/, /^Retry.*edited/]);
    await ui.rows.getByRole('link', { name: 'Retry' }).click();
    await expect(ui.region('Payload before').locator('pre')).toHaveText('[1]');
    await expect(ui.region('Payload after').locator('pre')).toHaveText(typed);
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  });

  const { label: setAside, past } = backend.wording?.shelve ?? {};
  if (!setAside) continue;

  test(`${backend.label}: ${setAside} sets one job aside, and then the rest`, async ({ page, ui, redis }) => {
    await driver.add(redis.client, 'mail', 'delayed', jobsOf(3, { endingAt: Date.now() + HOUR }));
    await ui.signInToQueue('mail');
    await ui.openJob('job-0');
    await chooseIn(ui.drawer, setAside);
    await ui.confirm(`${setAside} 1 job`);
    await expect(ui.toasts).toContainText(`${past} 1 job in mail`);
    await ui.tab(`${tabOf('failed')} 1`).waitFor();

    await chooseIn(page.getByRole('main'), `${setAside} all`);
    await ui.confirm(`${setAside} 2 jobs`);
    await expect(ui.region('Result')).toContainText(/2 (archived|killed)/);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(setAside);

    await ui.openAudit();
    await page.getByRole('combobox', { name: 'Action' }).selectOption({ label: 'Archive or Kill' });
    await expect(page).toHaveURL(/action=shelve/);
    await expect(ui.rows).toHaveCount(2);
  });
}

test('a masked payload must be revealed or retyped before it is sent', async ({ page, ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(['login'], { data: { password: 'hunter2' } });
  await ui.signInToQueue('mail');
  await ui.openJob('login');
  await chooseIn(ui.drawer, 'Retry with an edited payload');
  const [field, send] = [ui.dialog.getByLabel('Data, as JSON'), ui.button('Retry with this payload')];
  await field.fill('{"password":"retyped"}');
  await expect(send).toBeEnabled();
  await field.fill('{"password":"[redacted]"}');
  await expect(send).toBeDisabled();
  await expectAccessible(page);

  await ui.dialog.getByRole('button', { name: 'Reveal' }).click();
  await expect(field).toHaveValue('{"password":"hunter2"}');
  await field.fill('{"password":"hunter2","again":true}');
  await ui.confirm('Retry with this payload');
  expect((await mail.bull.getJob('login')).data).toEqual({ password: 'hunter2', again: true });

  await ui.toasts.getByRole('link').click();
  await expect(ui.region('Payload after')).toContainText('"again":true');
  await expect(page.locator('body')).not.toContainText('hunter2');
  await expectAccessible(page);
});

test('a new job that is refused keeps what was typed', async ({ page, ui, app }) => {
  await app.queue('mail').add(['first']);
  await ui.signInToQueue('mail');
  await ui.choose('Add a job');
  await ui.dialog.getByLabel('Job name').fill('welcome');
  await ui.dialog.getByLabel('Data, as JSON').fill('{oops');
  await ui.button('Add job').click();
  await expect(ui.dialog.getByRole('alert')).toContainText('JSON');
  await expect(ui.dialog.getByLabel('Data, as JSON')).toHaveValue('{oops');
  await expectAccessible(page);
});

test('attempts are reset only when that is ticked', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.fail(['kept', 'reset']);
  await ui.signInToQueue('mail');
  for (const id of ['reset', 'kept']) {
    await ui.tick(id).check();
    await ui.button('Retry').click();
    await expect(ui.dialog.getByLabel('Reset attempts')).not.toBeChecked();
    await ui.dialog.getByLabel('Reset attempts').setChecked(id === 'reset');
    await ui.confirm('Retry 1 job');
  }
  expect((await mail.bull.getJob('kept')).attemptsMade).toBe(1);
  expect((await mail.bull.getJob('reset')).attemptsMade).toBe(0);
});

test('completed jobs are retried without a canary', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.add(idsFrom(1, 21));
  const worker = mail.work(() => Promise.resolve());
  await expect.poll(() => mail.bull.getCompletedCount()).toBe(21);
  await worker.close();
  await ui.signInToQueue('mail');
  await ui.tab('Completed 21').click();
  await ui.button('Retry all').click();
  await expect(ui.dialog.getByLabel('Try a few first')).not.toBeChecked();
  await ui.confirm('Retry 21 jobs');
  await expect.poll(() => mail.bull.getWaitingCount()).toBe(21);
});

test('a running task is cancelled', async ({ ui, redis }) => {
  await redis.client
    .pipeline(storeTask('mail', 'active', { message: { id: 'slow' } }))
    .zadd(`${baseOf('mail')}lease`, seconds(Date.now() + HOUR), 'slow')
    .exec();
  const server = redis.client.duplicate();
  const heard: string[] = [];
  try {
    await server.on('message', (_, id) => heard.push(id)).subscribe('asynq:cancel');
    await ui.signInToQueue('mail');
    await ui.tab('Active').click();
    await ui.openJob('slow');
    await ui.button('Cancel').click();
    await ui.confirm('Cancel 1 job');
    await expect(ui.toasts).toContainText('Asked to cancel 1 job');
    await expect.poll(() => heard).toEqual(['slow']);
  } finally {
    server.disconnect();
  }
});

test('where a running job cannot be cancelled, the drawer says why', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.add(['slow']);
  mail.work(() => new Promise(() => {}));
  await ui.signInToQueue('mail');
  await ui.tab('Active 1').click();
  await ui.openJob('slow');
  await ui.button('Cancel n/a').click();
  await expect(ui.drawer.getByText(backends.bullmq.unavailable.cancel)).toBeVisible();
});

test('a cap on concurrency is set and lifted', async ({ ui, app }) => {
  const mail = app.queue('mail');
  await mail.add(['first']);
  await ui.signInToQueue('mail');
  await ui.choose('Set concurrency');
  await ui.dialog.getByLabel('The most jobs').fill('3');
  await ui.confirm('Set concurrency');
  await expect(ui.toasts).toContainText('Set the concurrency of mail: 3 at once');
  expect(await mail.bull.getGlobalConcurrency()).toBe(3);

  await ui.choose('Set concurrency');
  await ui.dialog.getByLabel('No cap').check();
  await ui.confirm('Set concurrency');
  expect(await mail.bull.getGlobalConcurrency()).toBeNull();
});

test('a viewer is offered none of the verbs', async ({ ui, app }) => {
  await app.queue('mail').fail(['first']);
  await ui.signInAs('viewer');
  await ui.openQueue('mail');
  await expect(ui.button(/^More/)).toHaveCount(0);
  await ui.openJob('first');
  await ui.region('Payload').waitFor();
  await expect(ui.button(/^More|^Retry/)).toHaveCount(0);
});
