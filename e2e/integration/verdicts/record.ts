// Records what the adapter samples of each scenario, once a second: npx tsx e2e/integration/verdicts/record.ts
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { openConnection } from '@queue-inspector/shared/adapters';
import { startRedis } from '../../support/redis.ts';
import { startScenarios, scenarios } from './scenarios.ts';

const SAMPLES = 50;

const redis = await startRedis();
const endScenarios = await startScenarios(redis);
const connection = openConnection({ ...redis.connection, db: 0 });
const reader = connection.createReader('bullmq', { prefixes: {}, queues: new Map() });
const lines: string[] = [];

for (let count = 0; count < SAMPLES; count++) {
  await sleep(1000);
  for (const name of Object.keys(scenarios)) {
    const sample = await reader.sample({ identity: `bull:${name}:`, prefix: 'bull', name });
    const { states: _states, warnings: _warnings, errors: _errors, ...figures } = sample;
    lines.push(JSON.stringify({ name, at: Date.now(), ...figures }));
  }
}
await writeFile(new URL('recording.jsonl', import.meta.url), `${lines.join('\n')}\n`);
connection.close();
await endScenarios();
await redis.close();
