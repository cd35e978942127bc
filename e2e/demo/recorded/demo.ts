import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../../scripts/programs.mjs';
import { watchOutput } from '../../support/processes.ts';
import { type Recording, replay } from '../../support/recording.ts';
import type { TestRedis } from '../../support/redis.ts';
import { SECOND } from '../common/time.ts';
import type { Demo } from '../common/demo.ts';
import { type Application, READY } from './application.ts';
import { createClock } from './clock.ts';

/** How long an application may hold the link back. A first Go build takes much longer. */
const PATIENCE_MS = 4 * SECOND;
/** A worker that an operator stops comes back, as under a process manager. */
const RESTART_MS = 5 * SECOND;

/** Replays an application's past, and has the application carry on from there if it can be run. */
export function recordedDemo(application: Application, tips: Demo['tips']): Demo {
  const { library, needs } = application;
  const recordedBecause = (reason: string) =>
    `The ${library} queues are a recording with no live workers, because ${reason}`;

  return {
    concurrency: {},
    tips,
    async start(redis, { recordedOnly, announce }) {
      await replayPast(application, redis);
      if (recordedOnly) return recordedBecause('you passed --recorded.');
      const program = findProgram(needs.program);
      if (!program) return recordedBecause(`${needs.title} is not installed.`);

      const goLive = async () => {
        const child = await application.launch(program, redis, { outage: false });
        await watchOutput(child, READY);
        child.once('exit', () => setTimeout(restart, RESTART_MS).unref());
      };
      const restart = () =>
        void goLive().then(
          () => announce(`The ${library} application stopped, and has been started again.`),
          (error: Error) => announce(`The ${library} application has stopped:\n${toExcerpt(error)}`),
        );
      const started = goLive().catch((error: Error) =>
        recordedBecause(`their application did not start:\n${toExcerpt(error)}`),
      );
      const isLate = await Promise.race([started.then(() => false), sleep(PATIENCE_MS, true)]);
      if (!isLate) return started;

      void started.then((failure) => announce(failure ?? `The ${library} queues are now live.`));
      return recordedBecause('their application is still being built or started.');
    },
  };
}

async function replayPast(application: Application, redis: TestRedis): Promise<void> {
  const { keys, recordedAt } = JSON.parse(await readFile(application.recording, 'utf8')) as Recording;
  await replay(redis.client, { keys: application.retime(keys, createClock(recordedAt)) });
}

function toExcerpt({ message }: Error): string {
  const lines = message.split('\n').filter((line) => line && !line.startsWith('go: downloading'));
  return lines.slice(0, 4).join('\n').replace(/^/gm, '  ');
}
