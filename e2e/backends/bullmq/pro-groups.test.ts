import { describe, expect, test } from 'vitest';
import { openApp } from '../../support/bullmq.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { readKeyspace } from '../../support/keyspace.ts';

const redis = await redisForFile();

const refusal = { code: 'conflict', message: expect.stringContaining('BullMQ Pro') };

/** Pro is closed, so this moves a real job to where public reports say that Pro keeps it. */
async function addGrouped(app, set) {
  await app.add('grouped');
  await redis.client.rename(app.key('wait'), app.key('groups:tenant'));
  await redis.client.zadd(app.key(set), 1, 'tenant');
}

describe.each([{ action: 'drain' }, { action: 'obliterate', confirm: 'q' }])('$action', (command) => {
  test.each(['groups', 'groups:limit', 'groups:max', 'groups:paused'])(
    'is refused, and changes nothing, while a group is in %s',
    async (set) => {
      await addGrouped(await openApp(redis, 'q'), set);
      const before = await readKeyspace(redis.client);
      const inspector = openInspector(redis);

      await expect(inspector.preview('q', command)).rejects.toMatchObject(refusal);
      expect((await inspector.act('q', command)).error).toMatchObject(refusal);
      expect(await readKeyspace(redis.client)).toEqual(before);
    },
  );

  test('is refused where the first group came after the preview', async () => {
    const app = await openApp(redis, 'q');
    await app.add('plain');
    const inspector = openInspector(redis);
    const { before } = await inspector.preview('q', command);
    await redis.client.zadd(app.key('groups'), 1, 'tenant');

    expect((await inspector.act('q', { ...command, before })).error).toMatchObject(refusal);
    expect(await inspector.detail('q', 'plain')).toMatchObject({ state: 'waiting', problem: null });
  });

  test('takes a job that is only called groups', async () => {
    await (await openApp(redis, 'q')).add('groups');
    expect(await openInspector(redis).act('q', command)).toMatchObject({
      status: 'done',
      counts: { applied: 1 },
    });
  });
});

test('a job that waits in a group is not detached, and cannot be removed', async () => {
  await addGrouped(await openApp(redis, 'q'), 'groups');
  const inspector = openInspector(redis);
  expect(await inspector.detail('q', 'grouped')).toMatchObject({ state: 'unknown', problem: null });
  const removal = await inspector.act('q', { action: 'remove', state: 'waiting', ids: ['grouped'] });
  expect(removal.counts.applied).toBe(0);
});
