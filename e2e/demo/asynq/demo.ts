import { spawn } from 'node:child_process';
import { endWithUs } from '../../support/processes.ts';
import type { Application } from '../recorded/application.ts';
import { recordedDemo } from '../recorded/demo.ts';
import type { Demo } from '../common/demo.ts';
import { build } from './build.ts';
import { retime } from './retime.ts';
import { seedTotals } from './totals.ts';

export const asynqApplication: Application = {
  library: 'Asynq',
  needs: { program: 'go', title: 'Go' },
  recording: new URL('fixtures/recording.json', import.meta.url),
  recordedKeys: /^asynq:(queues$|\{.+\}:(?!processed|failed))/,
  retime,
  async launch(go, { connection: { host, port } }, { outage }) {
    return endWithUs(spawn(await build(go), [`-redis=${host}:${port}`, `-outage=${outage}`]));
  },
};

const recorded = recordedDemo(asynqApplication, {
  payments: 'Asynq. Of the archived tasks, the timeouts and deadlocks succeed when retried.',
  'push-notifications': 'Asynq. Nothing is archived yet, but one platform fills the retry set.',
  'usage-events': 'Asynq. Binary payloads, waiting in groups to be merged.',
});

export const asynqDemo: Demo = {
  ...recorded,
  async start(redis, options) {
    await seedTotals(redis);
    return recorded.start(redis, options);
  },
};
