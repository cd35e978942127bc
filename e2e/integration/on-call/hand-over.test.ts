import { expect, test } from 'vitest';
import { connectAgent } from '../../support/agent.ts';
import { openApp } from '../../support/bullmq.ts';
import { bullmqDriver } from '../../support/drivers/bullmq.ts';
import { HOUR, jobsOf } from '../../support/drivers/index.ts';
import { redisForFile } from '../../support/inspector.ts';
import { openServer } from '../across-queues/support.ts';
import { writeConfig } from './support.ts';

const redis = await redisForFile();

async function openMail(flags = {}) {
  await bullmqDriver.add(redis.client, 'mail', 'failed', jobsOf(30));
  const opened = await openServer(redis, 1, flags);
  const listOpen = async (api = opened.api) => (await api.read('/open-work')).items;
  return { ...opened, listOpen };
}

test('a mute shows on its queue and in the ledger, and is an operator’s to give and lift', async () => {
  const { api, signIn, listOpen } = await openMail({ readOnly: true });
  const mute = { until: Date.now() + HOUR, reason: 'The vendor is down' };
  const viewer = await signIn({ id: 'onlooker', role: 'viewer' });
  expect((await viewer.post('/queues/mail/mute', mute)).status).toBe(403);
  for (const wrong of [{ until: 1_800_000_000 }, { until: mute.until + 2400 * HOUR }, { reason: ' ' }])
    expect((await api.post('/queues/mail/mute', { ...mute, ...wrong })).status).toBe(400);

  await api.post('/queues/mail/mute', { ...mute, until: new Date(mute.until).toJSON() });
  expect(await api.queues()).toMatchObject([{ mute: { ...mute, by: 'kim' } }]);
  expect(await listOpen()).toMatchObject([{ kind: 'mute', title: 'mail', until: mute.until, by: 'kim' }]);
  expect((await viewer.send('DELETE', '/queues/mail/mute')).status).toBe(403);
  await api.send('DELETE', '/queues/mail/mute');
  expect(await api.queues()).toMatchObject([{ mute: null }]);
  expect((await api.read('/audit?status=done')).entries).toMatchObject([
    { action: 'unmute' },
    { action: 'mute', reason: mute.reason, settings: { until: mute.until } },
  ]);
});

test('open work lists each thing until it is settled', async () => {
  const { api, signIn, listOpen } = await openMail({ config: writeConfig({ undoHours: 1 }) });
  const listKinds = async () => (await listOpen()).map(({ kind }) => kind);
  await api.act({ queue: 'mail', action: 'pause', reason: 'Until the fix is out' });
  const removal = { queue: 'mail', action: 'remove', state: 'failed', all: true, ratePerSecond: 1 };
  const { id } = (await api.post('/operations', removal)).body;
  await expect.poll(async () => (await api.read(`/operations/${id}`)).counts.applied).toBeGreaterThan(0);
  expect(await listKinds()).toEqual(['running', 'paused']);

  await api.act({}, `/operations/${id}/stop`);
  expect(await listOpen()).toMatchObject([
    { kind: 'unfinished', link: `/operations/${id}`, text: expect.stringContaining('Stopped by kim') },
    { kind: 'paused', by: 'kim', text: 'Paused: Until the fix is out' },
    { kind: 'copies', link: `/operations/${id}?ask=undo` },
  ]);
  expect(await listOpen(await signIn({ id: 'other', role: 'admin', queues: ['sms'] }))).toEqual([]);

  await api.act({ ratePerSecond: 1000 }, `/operations/${id}/continue`);
  await api.act({ queue: 'mail', action: 'resume' });
  expect(await listKinds()).toEqual(['copies']);
  await api.act({}, `/operations/${id}/undo`);
  expect(await listKinds()).toEqual([]);
});

test('an alert is closed by hand only once its trouble is not seen any more', async () => {
  await (await openApp(redis, 'mail')).add('old', { timestamp: Date.now() - 3 * HOUR });
  const { server, api, listOpen } = await openMail();
  server.core.keepHistory();
  server.core.sendAlerts(`${server.url}/`);
  await expect.poll(listOpen).toMatchObject([{ kind: 'alert', canClose: false }]);
  const [{ id }] = await listOpen();
  expect((await api.post(`/alerts/${id}/close`, {})).status).toBe(409);

  await api.act({ queue: 'mail', action: 'obliterate', confirm: 'mail' });
  await expect.poll(listOpen).toMatchObject([{ canClose: true }]);
  expect((await api.post(`/alerts/${id}/close`, { reason: 'Retired' })).body.items).toEqual([]);
  expect((await api.read('/audit')).entries[0]).toMatchObject({ action: 'close-alert', reason: 'Retired' });
});

test('a note shows in the history and the report, and only its author or an admin deletes it', async () => {
  const { server, api, signIn } = await openMail();
  const [author, other] = await Promise.all(['ana', 'ben'].map((id) => signIn({ id, role: 'operator' })));
  const { body: note } = await author.post('/queues/mail/notes', { text: 'Do not retry\n<b>yet</b>' });
  expect(note).toMatchObject({ by: 'ana', at: expect.any(Number) });
  expect((await other.read('/queues/mail/notes')).notes).toEqual([note]);
  expect((await api.read('/queues/mail/history')).notes).toEqual([note]);
  const headers = {
    authorization: `Bearer ${await server.access.createToken({ id: 'reader', role: 'viewer' })}`,
  };
  const report = await (await fetch(`${server.url}/api/v1/report?queue=mail&format=md`, { headers })).text();
  expect(report).toMatch(/Do not retry.*By ana/);
  expect(report).not.toMatch(/[^\\]<b>/);

  expect((await other.send('DELETE', `/queues/mail/notes/${note.id}`)).status).toBe(403);
  await author.send('DELETE', `/queues/mail/notes/${note.id}`);
  expect((await api.read('/queues/mail/notes')).notes).toEqual([]);
});

test('an agent mutes a queue, leaves a note and reads the open work', async () => {
  await bullmqDriver.add(redis.client, 'mail', 'failed', jobsOf(1));
  const { call } = await connectAgent({ redisUrl: redis.url });
  await call('mute_queue', { queue: 'mail', until: new Date(Date.now() + HOUR).toJSON(), reason: 'Known' });
  await call('add_note', { queue: 'mail', text: 'The vendor is down' });
  expect((await call('list_notes', { queue: 'mail' })).notes).toMatchObject([{ text: 'The vendor is down' }]);
  expect((await call('list_open_work', {})).items).toMatchObject([{ kind: 'mute', text: 'Muted: Known' }]);
});
