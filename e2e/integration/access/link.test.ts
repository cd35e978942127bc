import { existsSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LINK_MINUTES } from '../../../server/src/services/auth/access.ts';
import { schema } from '../../../server/src/storage/access/schema.ts';
import { hashSecret } from '../../../server/src/services/auth/secrets.ts';
import { openDatabase } from '../../../server/src/storage/sqlite/database.ts';
import { createStores } from '../../../server/src/storage/stores.ts';
import { loadSettings } from '../../../server/src/config/settings.ts';
import { clientOf, consoleForTest } from '../../support/api.ts';
import { runCli } from '../../support/console.ts';
import { openInspector, redisForFile, temporaryFolder } from '../../support/inspector.ts';
import { cookieOf, serverForTest } from './server.ts';

const redis = await redisForFile();

const visit = (link) => fetch(link, { redirect: 'manual' });
const signsIn = async (link) => (await visit(link)).headers.getSetCookie().length > 0;
const newLink = async (dataDir) => (await runCli(['sign-in-link', '--data-dir', dataDir])).stdout.trim();

function start(dataDir, config = {}) {
  const file = join(dataDir, 'config.yaml');
  writeFileSync(file, JSON.stringify(config));
  return consoleForTest({ redisUrl: redis.url, dataDir, args: ['--config', file] });
}

test('a link expires, and the session that it opened does not', async () => {
  const server = await serverForTest(redis);
  const link = await server.access.createLink('dana', `${server.url}/`);
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + (LINK_MINUTES - 1) * 60_000 });
  const cookie = cookieOf(await visit(link));

  vi.setSystemTime(Date.now() + 60_000);
  expect((await visit(link)).headers.get('location')).toBe('/?sign-in=expired');
  expect((await clientOf(server).post('/session', { token: link })).body.error.message).toContain(
    'sign-in-link',
  );
  expect((await clientOf(server).send('GET', '/session', undefined, { cookie })).body.user.id).toBe('dana');
});

const oidc = { issuer: 'https://id.example.com', clientId: 'console', groups: { ops: 'admin' } };
const proxy = { userHeader: 'X-User', everyone: 'viewer' };
const user = { id: 'on-call', role: 'operator' };

test.each([
  ['OIDC', { signIn: { oidc }, basePath: '/ops' }],
  ['a proxy', { signIn: { proxy }, trustedProxies: ['192.0.2.1'] }],
  ['an account', {}, ({ access }) => access.addAccount({ ...user, passwordHash: 'hash', createdAt: 1 })],
  ['a token', {}, ({ access }) => access.addToken({ ...user, tokenId: 't', createdAt: 1 }, 'digest')],
])('with %s no link is printed, and the command makes one', async (_way, config, prepare?) => {
  const dataDir = temporaryFolder();
  const stores = createStores(loadSettings({ dataDir }, {}));
  await prepare?.(stores);
  await stores.close();
  const running = await start(dataDir, config);
  expect(running.output()).toContain('queue-inspector sign-in-link');

  const link = await newLink(dataDir);
  expect(link).toMatch(`${running.url}/sign-in?code=`);
  const cookie = cookieOf(await visit(link));
  expect((await clientOf(running).send('GET', '/audit', undefined, { cookie })).body.entries).toMatchObject([
    { action: 'sign-in', actor: { id: userInfo().username, via: 'console' }, status: 'done' },
    { action: 'create-link', actor: { id: userInfo().username, via: 'cli' }, status: 'done' },
  ]);
  expect(running.output()).not.toContain('code=');
});

test('a link ends with a restart, and with its user', async () => {
  const dataDir = temporaryFolder();
  const first = await start(dataDir);
  expect(await signsIn(await first.signInLink())).toBe(true);
  await first.close();

  const second = await start(dataDir);
  expect(await signsIn((await first.signInLink()).replace(first.url, second.url))).toBe(false);
  await runCli(['user', 'remove', userInfo().username, '--data-dir', dataDir]);
  expect(await signsIn(await second.signInLink())).toBe(false);
});

test('the command says why it has no link to give', async () => {
  const dataDir = temporaryFolder();
  const mistyped = join(dataDir, 'mistyped');
  await expect(newLink(mistyped)).rejects.toThrow('No console has run on');
  expect(existsSync(mistyped)).toBe(false);

  expect((await start(dataDir, { signIn: { link: false } })).output()).not.toMatch(/code=|sign-in-link/);
  await expect(newLink(dataDir)).rejects.toThrow('signIn.link');
});

test('a file of format 1 keeps its accounts, tokens and sessions', async () => {
  const dataDir = temporaryFolder();
  openDatabase(dataDir, { ...schema, sqlite: schema.sqlite.slice(0, 1) })
    .exec(
      `INSERT INTO accounts VALUES ('ada', 'admin', NULL, 'hash', 1);
       INSERT INTO tokens VALUES ('t', '${hashSecret('qi_t')}', 'bot', 'viewer', '["mail"]', 1, NULL);
       INSERT INTO sessions VALUES ('${hashSecret('s')}', 'ada', 'admin', NULL, NULL, ${Date.now() + 60_000})`,
    )
    .close();
  const { access, administration } = openInspector(redis, { dataDir }).core;
  expect([
    ...(await administration.listAccounts()),
    await access.verifyToken('qi_t'),
    await access.verifySession('s'),
  ]).toMatchObject([{ passwordHash: 'hash' }, { id: 'bot', queues: ['mail'] }, { id: 'ada' }]);
});
