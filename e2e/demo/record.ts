// Records the Go and Ruby applications anew: npx tsx e2e/demo/record.ts
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../scripts/programs.mjs';
import { end, watchOutput } from '../support/processes.ts';
import { record } from '../support/recording.ts';
import { startRedis } from '../support/redis.ts';
import { asynqApplication } from './asynq/demo.ts';
import { type Application, READY } from './recorded/application.ts';
import { sidekiqApplication } from './sidekiq/demo.ts';
import { SECOND } from './common/time.ts';

const OUTAGE_MS = 45 * SECOND;

await Promise.all([asynqApplication, sidekiqApplication].map(recordOutage));

async function recordOutage(application: Application): Promise<void> {
  const program = findProgram(application.needs.program);
  if (!program) throw new Error(`${application.needs.title} is not installed.`);

  const redis = await startRedis();
  try {
    const child = await application.launch(program, redis, { outage: true });
    await watchOutput(child, READY);
    await sleep(OUTAGE_MS);
    await end(child, 'SIGTERM');

    const { recordedAt, keys } = await record(redis.client);
    const lines = keys
      .filter(({ key }) => application.recordedKeys.test(key))
      .map((key) => JSON.stringify(key));
    await writeFile(
      application.recording,
      `{"recordedAt":${recordedAt},"keys":[\n${lines.join(',\n')}\n]}\n`,
    );
  } finally {
    await redis.close();
  }
}
