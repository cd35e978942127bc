import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { redisForFile, temporaryFolder } from '../../e2e/support/inspector.ts';
import { loadSettings } from './config/settings.ts';
import { createInspector } from './index.ts';
import { silentLog } from './lib/log.ts';

const redis = await redisForFile();

test('an inspector opens no file, socket or timer until it is asked', async () => {
  const dataDir = join(temporaryFolder(), 'data');
  const settings = loadSettings({ redis: redis.url, dataDir }, {});
  const countConnections = async () =>
    /total_connections_received:(\d+)/.exec(await redis.client.info('stats'))[1];
  const before = await countConnections();

  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const inspector = createInspector(settings, silentLog);
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
  expect(await countConnections()).toBe(before);
  await inspector.close();
  expect(existsSync(dataDir)).toBe(false);
});
