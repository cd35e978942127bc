import { expect, test } from './fixtures.ts';
import { createUi } from './ui.ts';

test('seven visible tabs stay live and can pause, also once the newest is closed', async ({
  page,
  context,
  ui,
  app,
  inspector,
}) => {
  const mail = app.queue('mail');
  await mail.add(['one']);
  // Without polling, only the stream can bring news.
  await context.route('**/api/v1/queues', (route) => route.abort());
  await ui.signIn();
  const tabs = [page];
  while (tabs.length < 7) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(inspector.url);
  }
  async function expectEveryTabToShow(text: string) {
    for (const tab of tabs) {
      const { card, status } = createUi(tab, inspector);
      await expect(card('mail')).toContainText(text);
      await expect(status).toHaveText('Live (SSE)');
      expect(await tab.evaluate(() => document.hidden)).toBe(false);
    }
  }
  await expectEveryTabToShow('1 waiting');

  await tabs.pop().close();
  await mail.add(['two']);
  await expectEveryTabToShow('2 waiting');

  tabs.push(await context.newPage());
  await tabs.at(-1).goto(inspector.url);
  await expectEveryTabToShow('2 waiting');
  await ui.button('Pause').click();
  await ui.confirm('Pause queue');
  expect(await mail.bull.isPaused()).toBe(true);
  await expectEveryTabToShow('Resume');
});
