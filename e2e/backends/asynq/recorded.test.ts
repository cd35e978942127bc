import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { idsOf, openInspector, redisForFile } from '../../support/inspector.ts';
import { writeCount } from '../../support/keyspace.ts';
import { replay } from '../../support/recording.ts';
import { expectSameCounts, expectSameDetails, expectSameRows } from './agreement.ts';
import { hasHeaders, versions } from '../../support/asynq-oracle/versions.ts';

// Keyspaces that the real library wrote, with what its Inspector said of them. `record.ts` makes both.

const redis = await redisForFile();
const { client } = redis;

const key = (name) => `asynq:{mail}:${name}`;

/** Stands in for the recorded server, whose entry and leases would have run out long ago. */
async function sendHeartbeat() {
  const expiry = Math.round(Date.now() / 1000) + 3600;
  for (const index of ['asynq:servers', key('lease')]) {
    for (const member of await client.zrange(index, 0, -1)) await client.zadd(index, expiry, member);
  }
}

async function lockOwners() {
  const locks = await client.keys(key('unique:*'));
  return Promise.all(locks.map((lock) => client.get(lock)));
}

describe.each(versions)('Asynq %s', (version) => {
  const recording = JSON.parse(readFileSync(new URL(`recordings/${version}.json`, import.meta.url), 'utf8'));
  const { libraryView } = recording;
  const { tasks } = libraryView.queues.mail;
  const idsIn = (state) => tasks[state].map(({ ID }) => ID);

  beforeEach(async () => {
    await replay(client, recording);
    await sendHeartbeat();
  });

  test('the recording has every state, a live server, and headers where the version has them', () => {
    expect(Object.values(tasks).map(({ length }) => length)).not.toContain(0);
    expect(libraryView.servers).toMatchObject([{ Status: 'active', ActiveWorkers: { length: 2 } }]);
    expect(tasks.pending.some(({ Headers }) => Headers)).toBe(hasHeaders(version));
  });

  test('counts and concurrency are the library’s', () => expectSameCounts(openInspector(redis), libraryView));

  test.each([1, 25])('rows and their order are the library’s, in pages of %i', (limit) =>
    expectSameRows(openInspector(redis), libraryView, limit),
  );

  test('details are the library’s, and reading them writes nothing', async () => {
    const writes = await writeCount(client);
    await expectSameDetails(openInspector(redis), libraryView);
    expect(await writeCount(client)).toBe(writes);
  });

  test('the oldest waiting task is the one that the library measures latency by', async () => {
    const { Timestamp, Latency } = libraryView.queues.mail.info;
    const inspector = openInspector(redis);
    const [next] = await inspector.rows('mail', 'pending');
    expect((await inspector.queue('mail')).oldestWaitingAt).toBe(next.enqueuedAt);
    expect(next.enqueuedAt).toBeCloseTo(Date.parse(Timestamp) - Latency / 1e6, -2);
  });

  test.each(['archived', 'retry', 'scheduled'])(
    'retry from %s joins the back of the queue, with messages and locks untouched',
    async (state) => {
      const inspector = openInspector(redis);
      const ids = idsIn(state);
      const messages = () => Promise.all(ids.map((id) => client.hgetBuffer(key(`t:${id}`), 'msg')));
      const before = await messages();

      const operation = await inspector.act('mail', { action: 'retry', state, ids });
      expect(operation).toMatchObject({ status: 'done', counts: { applied: ids.length } });
      expect(await inspector.rows('mail', state)).toEqual([]);
      const pending = idsOf(await inspector.rows('mail', 'pending'));
      expect(pending.slice(0, -ids.length)).toEqual(idsIn('pending'));
      expect(new Set(pending.slice(-ids.length))).toEqual(new Set(ids));
      expect(await messages()).toEqual(before);
      expect(await lockOwners()).toContain(`${state}-unique`);
    },
  );

  test.each(['pending', 'scheduled', 'retry', 'archived', 'completed', 'aggregating'])(
    'remove from %s deletes the tasks and their locks, and no others',
    async (state) => {
      const inspector = openInspector(redis);
      const ids = idsIn(state);
      const { states } = await inspector.queue('mail');
      const otherOwners = (await lockOwners()).filter((owner) => !ids.includes(owner));

      const operation = await inspector.act('mail', { action: 'remove', state, ids });
      expect(operation).toMatchObject({ status: 'done', counts: { applied: ids.length } });
      expect((await inspector.queue('mail')).states).toEqual({ ...states, [state]: 0 });
      expect(await client.exists(ids.map((id) => key(`t:${id}`)))).toBe(0);
      expect(new Set(await lockOwners())).toEqual(new Set(otherOwners));
    },
  );

  test('remove skips the tasks that the server is running', async () => {
    const inspector = openInspector(redis);
    const ids = idsIn('active');
    const operation = await inspector.act('mail', { action: 'remove', state: 'active', ids });
    expect(operation.skips).toEqual({ locked: ids.length });
    await expectSameRows(inspector, libraryView, 25);
  });
});
