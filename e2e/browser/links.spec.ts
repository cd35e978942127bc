import { expect, test } from './fixtures.ts';

test('both forms of link open a job, whatever its id', async ({ ui, app }) => {
  const mail = app.queue('mail', { version: 4 });
  const ids = ['order/7?x=1#y', '50%', '%41', '007', 'a+b c', 'repeat:nightly:1700000000000'];
  await mail.add(ids);
  const numbered = await mail.bull.add('deliver', {});
  await ui.signInToQueue('mail');

  for (const id of [...ids, numbered.id]) {
    for (const form of ['/jobs/', '/jobs?id=']) {
      await ui.visit(form + encodeURIComponent(id));
      await expect(ui.drawer.getByRole('heading', { level: 2 })).toHaveText(`Job ${id}`);
      await expect(ui.drawer).toContainText('deliver');
    }
  }
});

const waysIn = {
  'the printed link': (ui) => ui.signIn(),
  'a token': async (ui, inspector) => ui.signInWith(await inspector.token('viewer')),
};

for (const [way, signIn] of Object.entries(waysIn)) {
  test(`a link to a job survives signing in with ${way}`, async ({ ui, app, inspector }) => {
    await app.queue('mail').fail(['order/7']);
    await ui.signInToQueue('mail');
    await ui.button('Sign out').click();
    await ui.button('Sign in').waitFor();

    await ui.visit('/jobs/order%2F7');
    await expect(ui.button('Sign in')).toBeVisible();
    await signIn(ui, inspector);
    await expect(ui.drawer).toContainText('HTTP 500');
  });
}

test('an id in several queues gives a choice, and one in none says so', async ({ page, ui, app }) => {
  await app.queue('mail').add(['shared']);
  await app.queue('sms').fail(['shared']);
  await ui.signIn();
  await expect(page.getByRole('article')).toHaveCount(2);
  const find = async (label: string, id: string) => {
    await page.getByLabel(label, { exact: true }).fill(id);
    await page.keyboard.press('Enter');
  };

  await find('Find job by id', 'shared');
  await expect(ui.rows).toHaveCount(2);
  await ui.rows.getByRole('link', { name: 'sms' }).click();
  await expect(ui.drawer).toContainText('HTTP 500');
  await ui.button('Close').click();

  await find('Find job by id in this queue', 'absent');
  await expect(ui.drawer).toContainText('No such job in sms');
  await page.getByRole('link', { name: 'Search every queue' }).click();
  await expect(page.getByText('No job with this id was found')).toBeVisible();
});

test.describe('under a base path', () => {
  test.use({ consoleArgs: ['--base-path', '/ops/q/'] });

  test('deep links, the stream and actions work', async ({ page, ui, app }) => {
    await app.queue('mail').fail(['order/7']);
    await ui.signInToQueue('mail');
    await ui.visit('/jobs/order%2F7');
    await ui.drawer.getByRole('button', { name: 'Retry' }).click();
    await ui.confirm('Retry 1 job');
    await expect(ui.tab('Waiting 1')).toBeVisible();
    await expect(page).toHaveURL(/\/ops\/q\/queues\//);
  });
});
