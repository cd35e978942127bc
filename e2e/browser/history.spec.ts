import { AxeBuilder } from '@axe-core/playwright';
import { limits } from '@queue-inspector/shared/contracts';
import { openDataFolder } from '../support/console.ts';
import { recordPast } from '../support/past.ts';
import { expect, test } from './fixtures.ts';

const NOON = Date.UTC(2026, 0, 15, 12);

test.use({ timezoneId: 'Europe/Berlin' });

test('history is one step from a queue, and links what operators did', async ({ page, ui, app }) => {
  await app.queue('mail').add(['one', 'two']);
  await ui.signInToQueue('mail');
  await ui.button('Pause').click();
  await ui.confirm('Pause queue', 'provider is down');
  await ui.link('History').click();

  await expect(ui.region('Backlog')).toContainText('Waiting or paused 2');
  await expect(page.getByRole('table', { name: 'Timeline' })).toContainText('provider is down');
  await ui.region('Verdicts and actions').getByRole('link', { name: 'Paused mail' }).click();
  await expect(page).toHaveURL(/\/operations\//);
});

test('actions close in time share a mark, which leads to them all', async ({ page, ui, app }) => {
  await app.queue('mail').add(['one']);
  await ui.signInToQueue('mail');
  await ui.button('Pause').click();
  await ui.confirm('Pause queue');
  await ui.button('Resume').click();
  await ui.confirm('Resume queue');
  await ui.link('History').click();

  const mark = ui.region('Verdicts and actions').getByRole('link');
  await expect(mark).toHaveText('2');
  await expect(mark).toHaveAccessibleName(/^2 actions: Paused mail.* Resumed mail/);
  await mark.click();
  await expect(page).toHaveURL(/\/audit\?/);
  await expect(ui.rows).toContainText(['Resume', 'Pause']);
});

test('the range is in the address, and is typed in the chosen zone', async ({ page, ui, app }) => {
  await app.queue('mail').add(['one']);
  await ui.signInToQueue('mail');
  await ui.link('History').click();
  await ui.button('6 h').click();
  await page.reload();
  await expect(ui.button('6 h')).toHaveAttribute('aria-pressed', 'true');

  await page.getByLabel('From', { exact: true }).fill('2026-01-15T13:00');
  await page.getByLabel('To', { exact: true }).fill('2026-01-15T12:00');
  await expect(page.getByRole('alert')).toHaveText('The range must end after it begins.');
  await page.getByLabel('To', { exact: true }).fill('2026-01-15T14:00');
  await ui.button('Apply').click();
  const span = `from=${NOON}&to=${NOON + 3_659_999}`;
  await expect(page).toHaveURL(new RegExp(`history\\?${span}$`));
  await expect(page.getByRole('heading', { name: 'No figures in this range' })).toBeVisible();
  await expect(ui.link('Post-mortem report')).toHaveAttribute(
    'href',
    new RegExp(`^/report\\?queue=.+&${span}$`),
  );
  await ui.button('UTC').click();
  await expect(page.getByLabel('From (UTC)')).toHaveValue('2026-01-15T12:00');
});

test('gaps and missing rates are named, the figures can be read, and a drag zooms', async ({
  page,
  ui,
  app,
}) => {
  await app.queue('mail').add(['one']);
  // Ten minutes of history cannot be waited for.
  await page.route('**/api/v1/queues/*/history?*', async (route) => {
    const history = await (await route.fetch()).json();
    const backlog = [5, 900, 70, null, null, null, 40, 30, 20, 10];
    const blank = Object.keys(history.series).map((name) => [name, backlog.map(() => null)]);
    const series = { ...Object.fromEntries(blank), backlog };
    const verdicts = [{ at: NOON, kind: 'growing', text: 'Growing by 15/s; no workers' }];
    const gaps = [{ from: NOON + 180_000, to: NOON + 360_000 }];
    await route.fulfill({ json: { ...history, from: NOON, stepMs: 60_000, series, verdicts, gaps } });
  });
  await ui.signInToQueue('mail');
  await ui.visit(`${new URL(page.url()).pathname}/history?from=${NOON}&to=${NOON + 600_000}`);

  await expect(ui.region('Backlog')).toContainText('10, peak 900');
  await expect(ui.region('Backlog').getByTitle('Nothing was recorded')).toHaveCount(1);
  await expect(ui.region('Runs a second')).toContainText('The backend did not tell');
  await expect(ui.rows).toContainText(['Nothing was recorded for 3 min', 'Growing by 15/s']);
  await page.getByText('The figures as a table').click();
  await expect(ui.region('Figures').getByRole('rowheader')).toHaveCount(7);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const plot = ui.region('Backlog').locator('.u-over');
  await plot.hover({ position: { x: 300, y: 40 } });
  await page.mouse.down();
  await plot.hover({ position: { x: 600, y: 40 } });
  await page.mouse.up();
  await expect(page.getByLabel('From', { exact: true })).toHaveValue('2026-01-15T13:02');
});

const QUARTER = 900_000;
const label = { id: 'old', name: 'old', backend: 'bullmq', connection: 'default', prefix: 'bull' };

test('a range that cuts a coarse step says so, and can be widened', async ({ page, ui, inspector }) => {
  const start = Math.floor(Date.now() / QUARTER - 3 * 96) * QUARTER;
  const past = recordPast(inspector.dataDir, { listQueuesActedOn: () => [] }, label);
  await past.during(start, start + 3 * QUARTER, (at) => ({ waiting: at < start + 60_000 ? 900 : 7 }));
  past.db.exec(`DELETE FROM points WHERE tier < 2 AND queue = (SELECT no FROM queues WHERE id = 'old')`);
  await past.close();
  await ui.signIn();
  await ui.visit(`/queues/old/history?from=${start + 300_000}&to=${start + 2 * QUARTER - 1}`);

  await expect(ui.region('Backlog')).toContainText('peak 7');
  await expect(page.getByText('No figures are shown for the first 9 min')).toBeVisible();
  await expect(page.getByTitle('Nothing was recorded')).toHaveCount(0);
  await ui.button('Widen the range').click();
  await expect(ui.region('Backlog')).toContainText('peak 900');
  await expect(ui.button('Widen the range')).toBeHidden();
});

test('actions that are left out are counted, and no marks overlap on a phone', async ({
  page,
  ui,
  inspector,
}) => {
  const from = Date.now();
  const { ledger, close } = openDataFolder(inspector.dataDir);
  const intent = { actor: { id: 'dana', ip: null, via: 'api' }, action: 'pause', queue: label, settings: {} };
  for (let turn = 0; turn < limits.reportActionsPerQueue + 8; turn++)
    await ledger.deny({ ...intent, requested: 0 }, { code: 'forbidden', message: 'No.' });
  const to = Date.now();
  const past = recordPast(inspector.dataDir, ledger.audit, label);
  await past.sample(from);
  await past.close();
  await close();
  await page.setViewportSize({ width: 390, height: 844 });
  await ui.signIn();
  await ui.visit(`/queues/old/history?from=${from}&to=${to}`);

  await expect(page.getByText('8 earlier actions left out')).toBeVisible();
  const marks = ui.region('Verdicts and actions').getByRole('link');
  await expect(marks.nth(1)).toBeVisible();
  const boxes = await marks.evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().toJSON()));
  for (const [index, { left }] of boxes.slice(1).entries()) expect(left).toBeGreaterThan(boxes[index].right);
  await ui.link('See them all').click();
  await expect(page).toHaveURL(/\/audit\?queue=old&from=/);
});
