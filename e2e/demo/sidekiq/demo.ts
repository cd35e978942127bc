import { spawn } from 'node:child_process';
import { endWithUs } from '../../support/processes.ts';
import type { Application } from '../recorded/application.ts';
import { recordedDemo } from '../recorded/demo.ts';
import { pastDays } from './past-days.ts';
import { retime } from './retime.ts';

const QUEUES = ['fulfilment', 'mailers', 'exports'];

export const sidekiqApplication: Application = {
  library: 'Sidekiq',
  needs: { program: 'sidekiq', title: 'Ruby’s sidekiq gem' },
  recording: new URL('fixtures/recording.json', import.meta.url),
  recordedKeys: /^(queues|queue:.+|schedule|retry|dead)$/,
  retime: (keys, clock) => [...retime(keys, clock), ...pastDays()],
  async launch(sidekiq, { url }, { outage }) {
    const flags = ['-r', './app.rb', '-c', '10', ...QUEUES.flatMap((queue) => ['-q', queue])];
    const env = { ...process.env, DEMO_REDIS_URL: url, DEMO_OUTAGE: `${outage}` };
    return endWithUs(spawn(sidekiq, flags, { cwd: new URL('app', import.meta.url), env }));
  },
};

export const sidekiqDemo = recordedDemo(sidekiqApplication, {
  fulfilment: 'Sidekiq. Of the dead jobs, both kinds of timeout succeed when retried.',
  mailers: 'Sidekiq. ActiveJob mail, with one mailer stuck in the retry set.',
  exports: 'Sidekiq. To undo Quiet, choose Stop worker: the demo then starts a new process.',
});
