import { describe, expect, test } from 'vitest';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { expectSameCounts, expectSameDetails, expectSameRows } from './agreement.ts';
import { FAR_OFF } from '../../support/asynq-oracle/client.ts';
import { prepareOracles } from '../../support/asynq-oracle/fixtures.ts';
import { playScenario } from '../../support/asynq-oracle/scenario.ts';
import { readLibraryView } from '../../support/asynq-oracle/library-view.ts';
import { versions } from '../../support/asynq-oracle/versions.ts';

const redis = await redisForFile();

describe.each(versions)('Asynq %s', (version) => {
  const openOracle = prepareOracles(version, redis);

  test('its Inspector agrees with us on every state, under a live server', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    await playScenario(oracle, { live: true });
    const libraryView = await readLibraryView(oracle);

    await expectSameCounts(inspector, libraryView);
    await expectSameRows(inspector, libraryView, 2);
    await expectSameDetails(inspector, libraryView);
    const running = libraryView.servers[0].ActiveWorkers.map(({ TaskID }) => TaskID);
    expect(new Set(idsOf(await inspector.rows('mail', 'active')))).toEqual(new Set(running));
  });

  test('its Inspector agrees on the order of many tasks with random ids and tied scores', async () => {
    const [oracle, inspector] = [await openOracle(), openInspector(redis)];
    for (let index = 0; index < 120; index++) await oracle.enqueue('bulk', {});
    await oracle.inspect('ArchiveAllPendingTasks', 'bulk');
    for (let index = 0; index < 120; index++) {
      for (const options of [{}, { delay: FAR_OFF }, { group: `group-${index % 7}` }])
        await oracle.enqueue('bulk', { payload: `${index}`, ...options });
    }
    const libraryView = await readLibraryView(oracle);

    expect(libraryView.queues.bulk.info).toMatchObject({ Size: 480, Groups: 7 });
    await expectSameCounts(inspector, libraryView);
    await expectSameRows(inspector, libraryView, 25);
  });
});
