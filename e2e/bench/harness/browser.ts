import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';

/** bull-board asks for a web font, which must not depend on the network. */
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

/** A blank page with an empty cache, signed in to the board. It closes with the trial. */
export async function openPage({ defer }, board) {
  const { launchOptions, viewport } = config.use;
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, LOOPBACK_ONLY] });
  defer(() => browser.close());
  const page = await browser.newPage({ viewport, extraHTTPHeaders: board.headers });
  page.setDefaultTimeout(120_000);
  return page;
}

export const anyQueueShown = (page) =>
  page
    .getByText(/queue-\d{4}/)
    .filter({ visible: true })
    .first()
    .waitFor();
