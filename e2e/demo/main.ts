import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import getPort from 'get-port';
import { startConsole } from '../support/console.ts';
import { startRedis } from '../support/redis.ts';
import { bullmqWorld } from './bullmq/world.ts';
import { enterScratchFolder } from './scratch.ts';
import type { World } from './world.ts';

const USUAL_PORT = 4747;
const worlds: World[] = [bullmqWorld];

const configFile = join(enterScratchFolder(), 'config.yaml');
await writeFile(configFile, configYaml());

console.error('Starting a private Redis and filling it with queues…');
const redis = await startRedis();
await Promise.all(worlds.map((world) => world.start(redis)));

const port = process.env.QUEUE_INSPECTOR_PORT || (await getPort({ port: USUAL_PORT, host: '127.0.0.1' }));
const inspector = await startConsole({
  redisUrl: redis.url,
  args: ['--port', `${port}`, '--config', configFile, ...process.argv.slice(2)],
});
console.log(welcome(inspector.signInLink, redis.url));

await inspector.exited;
throw new Error(`The console stopped:\n${inspector.output()}`);

function configYaml(): string {
  const queues = worlds.flatMap((world) => Object.entries(world.concurrency));
  return `queues:\n${queues.map(([name, slots]) => `  ${name}:\n    concurrency: ${slots}\n`).join('')}`;
}

function welcome(signInLink: string, redisUrl: string): string {
  const tips = worlds.flatMap((world) => Object.entries(world.tips));
  const width = Math.max(...tips.map(([queue]) => queue.length));
  return `
The Queue Inspector demo is running. This link signs you in:

  ${signInLink}

Things to try:
${tips.map(([queue, tip]) => `  ${queue.padEnd(width)}  ${tip}`).join('\n')}
Then find all that you did on the audit page.

It has its own Redis (${redisUrl}), so break what you like.
Ctrl-C stops everything and deletes the data.`;
}
