import { expect, test } from 'vitest';
import { timelineOf } from './timeline.ts';

function rowFor(entry) {
  const action = {
    number: 1,
    at: 0,
    actor: { id: 'kim', via: 'api' },
    queue: { backend: 'sidekiq' },
    state: 'retry',
    status: 'done',
    counts: { requested: 1, applied: 1 },
    skips: {},
    settings: {},
    ...entry,
  };
  return JSON.stringify(timelineOf({ queues: [{ title: 'mail', verdicts: [], actions: [action] }] }));
}

test.each([
  [{ action: 'shelve' }, /#1 Kill.*1 of 1 job applied.*Job state: retry/],
  [{ action: 'reveal' }, /#1 Reveal.*Job state: retry/],
  [
    { action: 'stop-worker', settings: { target: 'web-1' } },
    /#1 Stop worker.*"Done\.".*given\. Worker: web-1/,
  ],
  [{ action: 'set-concurrency', settings: { concurrency: null } }, /#1 Set concurrency.*Cap: none/],
  [{ action: 'add', settings: { name: 'Welcome', hasPayloads: true } }, /given\. Job name: Welcome\. "/],
  [
    { action: 'retry', settings: { hasPayloads: true, resetAttempts: true } },
    /Attempts reset\. Payload edited/,
  ],
])('the timeline words %j', (entry, words) => {
  expect(rowFor(entry)).toMatch(words);
});
