import { expect, onTestFinished, test, vi } from 'vitest';
import { startRedis } from '../support/redis.ts';
import { asynqDemo } from './asynq/demo.ts';
import { sidekiqDemo } from './sidekiq/demo.ts';

vi.mock(import('../../scripts/programs.mjs'), async (importOriginal) => {
  const { findProgram } = await importOriginal();
  return { findProgram: (name) => (name === 'redis' ? findProgram(name) : undefined) };
});

test.each([
  { library: 'Asynq', demo: asynqDemo, missing: 'Go', registry: 'asynq:queues' },
  { library: 'Sidekiq', demo: sidekiqDemo, missing: 'Ruby’s sidekiq gem', registry: 'queues' },
])(
  'without $missing, $library is replayed and the remark says why',
  async ({ library, demo, missing, registry }) => {
    const redis = await startRedis();
    onTestFinished(() => redis.close());

    expect(await demo.start(redis, { recordedOnly: false, announce: () => {} })).toBe(
      `The ${library} queues are a recording with no live workers, because ${missing} is not installed.`,
    );
    expect(await redis.client.scard(registry)).toBe(3);
  },
);
