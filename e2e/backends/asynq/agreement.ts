import { expect } from 'vitest';

// Holds what we read against what the library's Inspector reported, on a live Redis or a replayed one.

const NANOSECONDS = 1e9;
const shownLastFirst = ['archived', 'completed'];

/** Go's zero time is in the year 1. */
const timeOf = (text) => (text.startsWith('0001-') ? null : Date.parse(text));
const bytesOf = ({ Payload }) => Buffer.from(Payload ?? '', 'base64');
const isDueLater = (state) => state === 'scheduled' || state === 'retry';

function rowOf(task, state) {
  return {
    id: task.ID,
    name: task.Type,
    state,
    maxAttempts: task.MaxRetry + 1,
    runAt: isDueLater(state) ? timeOf(task.NextProcessAt) : null,
    ...(state === 'archived' ? {} : { finishedAt: timeOf(task.CompletedAt) }),
    error: task.LastErr || null,
    ...(state === 'aggregating' ? { group: task.Group } : {}),
    payloadBytes: bytesOf(task).length,
    problem: null,
    native: { type: task.Type, attempts: task.Retried, maxRetries: task.MaxRetry },
  };
}

export async function expectSameCounts(inspector, { queues, servers }) {
  const found = await inspector.queues();
  expect(found.map(({ name }) => name).sort()).toEqual(Object.keys(queues));

  for (const ours of found) {
    const { info } = queues[ours.name];
    const serving = servers.filter(({ Queues }) => ours.name in Queues);
    expect(ours.states).toEqual({
      pending: info.Pending,
      active: info.Active,
      scheduled: info.Scheduled,
      retry: info.Retry,
      archived: info.Archived,
      completed: info.Completed,
      aggregating: info.Aggregating,
    });
    expect(ours).toMatchObject({
      backend: 'asynq',
      paused: info.Paused,
      counts: {
        waiting: info.Paused ? 0 : info.Pending,
        paused: info.Paused ? info.Pending : 0,
        active: info.Active,
        delayed: info.Scheduled + info.Retry,
        failed: info.Archived,
        completed: info.Completed,
      },
      workers: serving.length,
      warnings: [],
    });
    expect(ours.concurrency?.value ?? 0).toBe(serving.reduce((sum, { Concurrency }) => sum + Concurrency, 0));
  }
}

/** Pages by `limit`, so that a small one puts cursors between tasks with the same score. */
export async function expectSameRows(inspector, { queues }, limit) {
  for (const [queue, { tasks }] of Object.entries(queues)) {
    for (const [state, listed] of Object.entries(tasks)) {
      const inOurOrder = shownLastFirst.includes(state) ? listed.toReversed() : listed;
      expect(await inspector.rows(queue, state, undefined, limit), `${state} in ${queue}`).toMatchObject(
        inOurOrder.map((task) => rowOf(task, state)),
      );
    }
  }
}

function expectSameDetail(detail, task, state) {
  const timeIn = (key) => detail.timeline.find((event) => event.key === key)?.at ?? null;
  const { timeoutSeconds = 0, retentionSeconds = 0 } = detail.options;
  const extra = (wanted) => {
    const { text = '', encoding } = detail.extras.find(({ label }) => label === wanted) ?? {};
    return Buffer.from(text, encoding);
  };
  const [group, headers] = [String(extra('Group')), JSON.parse(String(extra('Headers')) || 'null')];

  expect(detail).toMatchObject(rowOf(task, state));
  expect(Buffer.from(detail.payload, detail.payloadEncoding)).toEqual(bytesOf(task));
  expect(extra('Result').toString('base64')).toBe(task.Result ?? '');
  expect({ timeoutSeconds, retentionSeconds, group, headers }).toEqual({
    timeoutSeconds: task.Timeout / NANOSECONDS,
    retentionSeconds: task.Retention / NANOSECONDS,
    group: task.Group,
    headers: task.Headers ?? null,
  });
  expect(['lastFailedAt', 'completedAt', 'deadline'].map(timeIn)).toEqual(
    [task.LastFailedAt, task.CompletedAt, task.Deadline].map(timeOf),
  );
}

export async function expectSameDetails(inspector, { queues }) {
  for (const [queue, { tasks }] of Object.entries(queues)) {
    for (const [state, listed] of Object.entries(tasks)) {
      for (const task of listed) expectSameDetail(await inspector.detail(queue, task.ID), task, state);
    }
  }
}
