import { expect, type Page } from '@playwright/test';
import type { TestConsole } from '../support/console.ts';

export type Ui = ReturnType<typeof createUi>;

/** The console as an operator sees it. */
export function createUi(page: Page, inspector: TestConsole) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const card = (name: string) => page.getByRole('article', { name, exact: true });
  const dialog = page.getByRole('alertdialog');
  const rows = page.locator('tbody tr');

  const sampledAt = async () =>
    (await (await page.request.get(`${inspector.url}/api/v1/queues`)).json()).sampledAt;

  const ui = {
    button,
    card,
    dialog,
    rows,
    drawer: page.getByRole('dialog', { name: /^Job / }),
    toasts: page.getByRole('region', { name: 'Notifications' }),
    status: page.getByRole('status', { name: 'Updates' }),
    jobIds: rows.locator('[data-open]'),
    link: (name: string) => page.getByRole('link', { name, exact: true }),
    region: (name: string) => page.getByRole('region', { name, exact: true }),
    tab: (name: string) => page.getByRole('navigation', { name: 'States' }).getByRole('link', { name }),
    tick: (id: string) => page.getByRole('checkbox', { name: `Select job ${id}`, exact: true }),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    visit: (path: string) => page.goto(inspector.url + path),
    signIn: async () => page.goto(await inspector.signInLink()),

    async signInWith(token: string) {
      await page.getByLabel('Sign-in link or API token').fill(token);
      await button('Sign in').click();
    },

    async signInAs(role, user?: string) {
      await ui.visit('/');
      await ui.signInWith(await inspector.token(role, user));
    },

    async openQueue(name: string) {
      const askedAt = Date.now();
      await card(name).waitFor();
      // The counts choose the opening tab, so they must not date from halfway through the test's set-up.
      await expect.poll(sampledAt, { intervals: [100] }).toBeGreaterThan(askedAt);
      await card(name).getByRole('heading').getByRole('link').click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    },

    async signInToQueue(name: string) {
      await ui.signIn();
      await ui.openQueue(name);
    },

    openJob: (id: string) => rows.getByRole('link', { name: id, exact: true }).click(),
    openAudit: () => page.getByRole('link', { name: 'Audit', exact: true }).click(),

    async choose(action: string) {
      await button('More actions').click();
      await page.getByRole('menuitem', { name: action }).click();
    },

    async confirm(label: string, reason = '') {
      await dialog.getByLabel('Reason').fill(reason);
      await dialog.getByRole('button', { name: label, exact: true }).click();
      await expect(dialog).toBeHidden();
    },
  };
  return ui;
}
