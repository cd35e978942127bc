import { abilities, actions, backends, isControlAction } from '@queue-inspector/shared/backends';
import { describe, expect, test } from 'vitest';
import { writers } from '../../shared/adapters/writers.ts';
import { openInspector, redisForFile } from '../support/inspector.ts';
import { drivers, jobsOf } from '../support/drivers/index.ts';

const redis = await redisForFile();

describe.each(drivers)('$backend', (driver) => {
  const { unavailable } = backends[driver.backend];

  test('the writer has exactly the controls that the descriptor claims', () => {
    const { controls } = writers[driver.backend](undefined, { prefixes: {}, queues: new Map() });
    const claimed = actions.filter((action) => isControlAction(action) && !unavailable[action]);
    expect(new Set(Object.keys(controls))).toEqual(new Set(claimed));
  });

  test('the reader has exactly the abilities that the descriptor claims', async () => {
    await driver.add(redis.client, 'q', 'waiting', jobsOf(1));
    const inspector = openInspector(redis);
    const { reader, address } = await inspector.core.registry.get((await inspector.queue('q')).id);
    const has = {
      schedules: reader.schedules !== undefined,
      logs: reader.logs !== undefined,
      flows: reader.flow !== undefined,
      groups: reader.groups !== undefined,
      daily: Boolean((await reader.statistics(address)).daily),
    };
    expect(has).toEqual(Object.fromEntries(abilities.map((ability) => [ability, !unavailable[ability]])));
  });
});
