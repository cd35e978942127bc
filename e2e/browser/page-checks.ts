import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const PHONE = { width: 375, height: 667 };

/** No axe violation on a desktop in light or on a phone in dark, and no sideways scrolling on the phone. */
export async function expectAccessible(page: Page) {
  const desktop = page.viewportSize();
  const expectNoViolations = async (colorScheme: 'light' | 'dark') => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  };
  await expectNoViolations('light');
  await page.setViewportSize(PHONE);
  await expectNoViolations('dark');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await page.setViewportSize(desktop);
}
