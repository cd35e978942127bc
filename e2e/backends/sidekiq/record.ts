// Rewrites the recording of the installed Sidekiq's version.
//
//   npx tsx e2e/backends/sidekiq/record.ts && npm run format
import { writeFile } from 'node:fs/promises';
import { startRedis } from '../../support/redis.ts';
import { recordLibrary } from './recorder.ts';

const redis = await startRedis();
try {
  const recording = await recordLibrary(redis);
  const [major, minor] = recording.version.split('.');
  const file = new URL(`recordings/sidekiq-${major}.${minor}.json`, import.meta.url);
  await writeFile(file, `${JSON.stringify(recording, null, 2)}\n`);
} finally {
  await redis.close();
}
