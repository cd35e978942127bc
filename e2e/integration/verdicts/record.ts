// Records what the adapter samples of each scene, once a second: npx tsx e2e/integration/verdicts/record.ts
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { readers, RedisLink } from '@queue-inspector/shared/adapters';
import { startRedis } from '../../support/redis.ts';
import { playScenes, scenes } from './scenes.ts';

const SAMPLES = 50;

const redis = await startRedis();
const endScenes = await playScenes(redis);
const link = new RedisLink({ ...redis.connection, db: 0 });
const reader = readers.bullmq(link, { prefixes: {}, queues: new Map() });
const lines: string[] = [];

for (let count = 0; count < SAMPLES; count++) {
  await sleep(1000);
  for (const name of Object.keys(scenes)) {
    const sample = await reader.sample({ identity: `bull:${name}:`, prefix: 'bull', name });
    const { states: _states, warnings: _warnings, errors: _errors, ...figures } = sample;
    lines.push(JSON.stringify({ name, at: Date.now(), ...figures }));
  }
}
await writeFile(new URL('recording.jsonl', import.meta.url), `${lines.join('\n')}\n`);
link.close();
await endScenes();
await redis.close();
