import { expect, test, vi } from 'vitest';
import { asynqDriver } from '../../support/drivers/asynq.ts';
import { HOUR, jobsOf } from '../../support/drivers/index.ts';
import { redisForFile } from '../../support/inspector.ts';
import { knownQueue } from '../../support/many-queues.ts';

const redis = await redisForFile();

test.each([
  ['it is paused', () => redis.client.set('asynq:{q}:paused', 1)],
  ['it gains a group', () => redis.client.sadd('asynq:{q}:groups', 'g')],
  [
    'a task is overdue',
    (clock) => vi.spyOn(clock, 'estimate', 'get').mockReturnValue(clock.estimate + HOUR + 20_000),
  ],
])('an idle queue needs a whole sample once %s', async (_, change) => {
  await asynqDriver.add(redis.client, 'q', 'delayed', jobsOf(1, { endingAt: Date.now() + HOUR }));
  const { reader, address, clock } = await knownQueue(redis, 'q');
  await reader.sample(address);
  expect(await reader.recount(address)).toMatchObject({ counts: { delayed: 1 } });

  await change(clock);
  expect(await reader.recount(address)).toBeUndefined();
});
