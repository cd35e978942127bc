import type { Locator } from '@playwright/test';
import { idsFrom } from './app.ts';
import { expect, test } from './fixtures.ts';

const screens = { laptop: { width: 1280, height: 800 }, phone: { width: 390, height: 844 } };

/** Whether any of its text is clipped, by itself or by a box around it. */
const isCut = (locator: Locator) =>
  locator.evaluate((element) =>
    [element, element.parentElement].some(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1,
    ),
  );

for (const [screen, viewport] of Object.entries(screens)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    test('a long verdict is whole on a card and in the table, and the user is named', async ({
      page,
      ui,
      app,
    }) => {
      const mail = app.queue('mail');
      await mail.add(idsFrom(1, 5), { attempts: 5, backoff: 3_600_000 });
      await ui.signInAs('operator', 'dana.whitfield@example.com');
      await ui.card('mail').waitFor();
      mail.work(() => Promise.reject(new Error('Mailbox full')));
      const verdict = page.locator('.verdict');
      await expect(async () => {
        await mail.bull.add('deliver', {}, { removeOnFail: true });
        await expect(verdict).toContainText(/5 jobs retrying; failures are being discarded/, {
          timeout: 500,
        });
      }).toPass();

      expect(await isCut(verdict)).toBe(false);
      await ui.button('Table').click();
      await expect(page.getByRole('table')).toContainText('being discarded');
      expect(await isCut(verdict)).toBe(false);
      const name = page.getByText('dana.whitfield@example.com').filter({ visible: true });
      await expect(name).toHaveCount(1);
      expect(await isCut(name)).toBe(false);
    });

    test('a long dialog keeps its buttons and a refusal in view', async ({ page, ui, app }) => {
      await app.queue('mail').add(['one']);
      await ui.signInToQueue('mail');
      await ui.choose('Add a job');
      const add = ui.dialog.getByRole('button', { name: /^Add/ });
      await ui.dialog.getByRole('textbox').first().fill('deliver');
      // Under the limit in characters, and over it in bytes.
      await ui.dialog.locator('textarea').fill(`"${'é '.repeat(90_000)}"`);
      await expect(ui.dialog).toContainText('The payload is 270,002 bytes');
      await expect(add).toBeDisabled();
      await expect(add).toBeInViewport({ ratio: 1 });

      await ui.dialog.locator('textarea').fill('not JSON\n'.repeat(50));
      await add.click();
      await expect(ui.dialog.getByRole('alert')).toBeInViewport({ ratio: 1 });
      await expect(add).toBeInViewport({ ratio: 1 });

      await page.keyboard.press('Escape');
      await ui.openAudit();
      await page.getByLabel('A head to verify against').fill('yesterday');
      await ui.button('Verify').click();
      await expect(ui.region('Verification')).toContainText('The head must be a step’s number');
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: screens.phone });

  test('badges leave a queue’s name whole, and the audit log’s filters open on demand', async ({
    page,
    ui,
    app,
  }) => {
    await app.queue('webhook-delivery-eu').fail(idsFrom(1, 10));
    await ui.signIn();
    await expect(ui.card('webhook-delivery-eu').locator('.badge')).toHaveCount(2);
    expect(await isCut(page.getByRole('article').getByRole('heading'))).toBe(false);

    await ui.openAudit();
    await ui.button('Filters').click();
    await page.getByRole('textbox', { name: 'User' }).fill('dana');
    await page.reload();
    await expect(page.getByRole('textbox', { name: 'User' })).toBeVisible();
    await ui.button('Filters').click();
    await expect(page.getByRole('textbox', { name: 'User' })).toBeHidden();
  });
});

test.describe('with a failure from yesterday', () => {
  // Before the console starts, or it may see the job fail.
  test.beforeEach(async ({ app, redis }) => {
    await app.queue('old').fail(['one']);
    // As a queue looks days later: the failure is kept, and its events are gone.
    await redis.client.zadd('bull:old:failed', Date.now() - 86_400_000, 'one');
    await redis.client.del('bull:old:events');
  });

  test('failing now and having failed jobs are told apart, as badges and as filters', async ({
    page,
    ui,
    app,
  }) => {
    await app.queue('mail').fail(idsFrom(1, 10));
    await ui.signIn();
    const badges = (name: string) => ui.card(name).locator('.badge');
    await expect(badges('mail')).toHaveText(['failing now', 'has failed jobs']);
    await expect(badges('old')).toHaveText(['has failed jobs']);
    await expect(badges('old')).toHaveAttribute('data-tone', 'neutral');

    const names = page.getByRole('article').getByRole('heading');
    await ui.button('Failing now 1').click();
    await expect(names).toHaveText(['mail']);
    await ui.button('Has failed jobs 2').click();
    await expect(names).toHaveText(['mail', 'old']);
    expect(page.url()).toContain('flag=failed');
  });
});
