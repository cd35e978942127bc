import { text } from 'node:stream/consumers';
import { schema } from '../../server/src/storage/ledger/schema.ts';
import { openDatabase } from '../../server/src/storage/sqlite/database.ts';
import { expect, test } from './fixtures.ts';

test('a removed job says who removed it, and the audit page exports and verifies that', async ({
  page,
  ui,
  app,
  inspector,
}) => {
  await app.queue('mail').fail(['order/7']);
  await ui.signInAs('operator', 'dana');
  await ui.openQueue('mail');
  const act = async (verb: string, reason: string) => {
    await ui.visit('/jobs/order%2F7');
    await ui.drawer.getByRole('button', { name: verb, exact: true }).click();
    const drawerUrl = page.url();
    await ui.confirm(`${verb} 1 job`, reason);
    return drawerUrl;
  };
  const history = ui.region('Operator actions').getByRole('listitem');

  await test.step('the drawer and the link tell its story', async () => {
    await act('Retry', 'endpoint is back');
    await ui.visit('/jobs/order%2F7');
    await expect(history).toHaveText([/Retried by dana.*endpoint is back/]);
    await page.goto(await act('Remove', '<b>duplicate</b>'));
    await expect(history).toHaveText([/Removed by dana.*<b>duplicate<\/b>/, /Retried by dana/]);
    await ui.visit('/jobs/order%2F7');
    await expect(page.getByText(/dana removed it from mail .* on .*\d:\d\d/)).toBeVisible();
  });

  await test.step('a filtered export carries a head that verifies', async () => {
    await ui.visit('/audit?action=remove&jobId=order%2F7');
    await expect(ui.rows).toHaveCount(1);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      ui.link('Export JSON Lines').click(),
    ]);
    const { action, head } = JSON.parse(await text(await download.createReadStream()));
    expect(action).toBe('remove');
    await page.getByLabel('A head to verify against').fill(head);
    await ui.button('Verify').click();
    await expect(ui.region('Verification')).toContainText('Chain intact, and it holds that head');
  });

  await test.step('a range of one minute holds all of that minute', async () => {
    const { entries } = await (await page.request.get(`${inspector.url}/api/v1/audit?action=remove`)).json();
    const minute = new Date(entries[0].at).toJSON().slice(0, 16);
    await ui.button('UTC').click();
    await page.getByLabel('From (UTC)').fill(minute);
    await page.getByLabel('To (UTC)').fill(minute);
    await expect(page).toHaveURL(/to=\d+999/);
    await page.reload();
    await expect(page.getByLabel('To (UTC)')).toHaveValue(minute);
    await expect(ui.rows).toHaveCount(1);
  });

  await test.step('a new entry appears unasked', async () => {
    await ui.visit('/audit');
    await expect(ui.rows).toHaveCount(2);
    await fetch(`${inspector.url}/api/v1/operations`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${await inspector.token('viewer')}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ action: 'pause' }),
    });
    await expect(ui.rows).toHaveCount(3);
  });

  await test.step('an edit to the file is named', async () => {
    openDatabase(inspector.dataDir, schema)
      .exec(`DROP TRIGGER operations_no_update; UPDATE operations SET actor_id = 'lee' WHERE seq = 2`)
      .close();
    await ui.button('Verify').click();
    await expect(ui.region('Verification').getByRole('alert')).toContainText(/Entry 2 .* was changed/);
  });
});
