// Rewrites the recordings from the real library: npx tsx e2e/backends/asynq/record.ts && npm run format
import { writeFileSync } from 'node:fs';
import { record } from '../../support/recording.ts';
import { startRedis } from '../../support/redis.ts';
import { startOracle } from '../../support/asynq-oracle/client.ts';
import { playScenario } from '../../support/asynq-oracle/scenario.ts';
import { readLibraryView } from '../../support/asynq-oracle/library-view.ts';
import { versions } from '../../support/asynq-oracle/versions.ts';

for (const version of versions) {
  const redis = await startRedis();
  const oracle = await startOracle(version, redis.connection);
  try {
    await playScenario(oracle, { live: true });
    const recording = {
      version,
      ...(await record(redis.client)),
      libraryView: await readLibraryView(oracle),
    };
    writeFileSync(new URL(`recordings/${version}.json`, import.meta.url), JSON.stringify(recording));
    console.log(`Recorded ${recording.keys.length} keys of Asynq ${version}.`);
  } finally {
    await oracle.kill();
    await redis.close();
  }
}
