import { expect, test } from './fixtures.ts';

test('markup stays text on every page', async ({ page, ui, app }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await app.queue(markup).fail([markup], { name: markup, data: markup, error: markup });
  const expectOnlyText = async (place, times: number) => {
    await expect.poll(async () => (await place.textContent()).split(markup).length).toBeGreaterThan(times);
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  };

  await ui.signInToQueue(markup);
  await expectOnlyText(ui.rows, 4);
  await ui.openJob(markup);
  await expectOnlyText(ui.drawer, 6);
  await ui.button('Remove').click();
  await expectOnlyText(ui.dialog, 1);
  await ui.confirm('Remove 1 job', markup);
  await expectOnlyText(ui.toasts, 1);
  await ui.openAudit();
  await expectOnlyText(ui.rows, 2);
  await ui.rows.getByRole('link', { name: 'Remove' }).click();
  await expectOnlyText(page.getByRole('main'), 4);
});

test('markup stays text in causes, searches and their sweeps', async ({ page, ui, app }) => {
  const markup = '<img src=x onerror=alert(document.title)>';
  await app.queue(markup).fail([markup], { name: markup, data: { [markup]: markup }, error: markup });
  const expectOnlyText = async (place) => {
    await expect(place).toContainText('<img src=x');
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  };

  await ui.signInToQueue(markup);
  await ui.link('Causes').click();
  await expectOnlyText(page.getByRole('table', { name: 'Causes' }));
  await ui.jobIds.click();
  for (const place of [ui.region('Cause'), ui.region('Who is affected'), ui.rows])
    await expectOnlyText(place);

  await ui.visit(`/search?${new URLSearchParams({ text: markup })}`);
  for (const place of [ui.region('Matches'), ui.rows]) await expectOnlyText(place);
  await ui.button('Remove').click();
  await expectOnlyText(ui.dialog.getByText('Matching text'));
  await ui.confirm('Remove 1 job');
  await ui.button('Undo').waitFor();
  await expectOnlyText(page.locator('.page-intro .muted'));
});

test('odd queue names survive links, actions and the audit log', async ({ page, ui, app }) => {
  const names = ['billing/eu', 'a#b', '50%', '..', '{mail}', 'a*', 'größe'];
  for (const name of names) await app.queue(name).add(['one']);
  await ui.signIn();

  for (const name of names) {
    await ui.openQueue(name);
    await ui.button('Pause').click();
    await ui.confirm('Pause queue');
    await page.getByRole('link', { name: 'Audit log' }).click();
    await expect(ui.rows.locator('.queue')).toHaveText([`${name}bull`]);
    await page.getByRole('link', { name: 'Queue Inspector' }).click();
    await expect(ui.card(name)).toContainText('1 paused');
  }
});
