import { describe, expect, test } from 'vitest';
import { openApp, versions } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';

const redis = await redisForFile();

const retryOf = (...ids) => ({ action: 'retry', state: 'failed', ids });

async function openFlow(version, failParentOnFailure = true) {
  const app = await openApp(redis, 'q', { version });
  await app.flows().add({
    name: 'parent',
    queueName: 'q',
    opts: { jobId: 'p' },
    children: [{ name: 'child', queueName: 'q', opts: { jobId: 'c', failParentOnFailure } }],
  });
  await app.failNext();
  return { app, inspector: openInspector(redis) };
}

/** Later versions fail the parent only when a worker takes it. */
async function openFailedFlow(version) {
  const { app, inspector } = await openFlow(version);
  const worker = app.work(async () => {});
  await expect.poll(() => app.queue.getJobState('p')).toBe('failed');
  await worker.close();
  return { app, inspector };
}

describe.each(versions)('under BullMQ %s', (version) => {
  test('a child’s retry says that its parent needs one, which is skipped until the child has finished', async () => {
    const { app, inspector } = await openFailedFlow(version);
    expect((await inspector.preview('q', retryOf('c'))).cautions).toEqual([
      { caution: 'parent-needs-retry', count: 1, examples: ['job p of bull:q'] },
    ]);
    expect(await inspector.outcomes(await inspector.act('q', retryOf('c')))).toMatchObject([
      { outcome: 'applied', detail: expect.stringMatching(/job p of bull:q.*needs a retry/) },
    ]);

    expect((await inspector.preview('q', retryOf('p'))).skips).toEqual({ 'child-pending': 1 });
    expect((await inspector.act('q', retryOf('p'))).skips).toEqual({ 'child-pending': 1 });

    await (await app.take()).moveToCompleted('the result', 'token', false);
    expect((await inspector.act('q', retryOf('p'))).counts.applied).toBe(1);
    expect(await (await app.take()).getChildrenValues()).toEqual({ 'bull:q:c': 'the result' });
  });

  test.each([
    ['c', 'p'],
    ['p', 'c'],
  ])('one retry of %s and %s takes the child alone', async (...ids) => {
    const { app, inspector } = await openFailedFlow(version);
    expect((await inspector.act('q', retryOf(...ids))).skips).toEqual({ 'child-pending': 1 });
    expect([await app.queue.getJobState('c'), await app.queue.getJobState('p')]).toEqual([
      'waiting',
      'failed',
    ]);
  });

  test('a parent that is about to fail needs a retry too', async () => {
    const { inspector } = await openFlow(version);
    expect((await inspector.preview('q', retryOf('c'))).cautions).toMatchObject([
      { caution: 'parent-needs-retry' },
    ]);
  });

  test('a parent that still waits needs none', async () => {
    const { app, inspector } = await openFlow(version, false);
    const [outcome] = await inspector.outcomes(await inspector.act('q', retryOf('c')));
    expect(outcome.detail).toBeFalsy();
    expect(await app.run(2)).toEqual(['c', 'p']);
  });
});
