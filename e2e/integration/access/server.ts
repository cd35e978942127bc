import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { onTestFinished } from 'vitest';
import { loadSettings } from '../../../server/src/config/settings.ts';
import { createInspector } from '../../../server/src/index.ts';
import { buildApp } from '../../../server/src/edges/http/app.ts';
import { temporaryFolder } from '../../support/inspector.ts';

/** The whole server in this process, with every route that it registered. `extend` may add some. */
export async function serverForTest(redis, flags = {}, extend = (_app, _core) => {}) {
  const settings = loadSettings({ redis: redis.url, dataDir: temporaryFolder(), ...flags }, {});
  const log = { info() {}, warn() {}, error: console.error };
  const core = createInspector(settings, log);

  await core.start();

  const routes = [];
  const collectRoutes = ({ fastify }) => fastify.addHook('onRoute', (route) => void routes.push(route));
  subscribe('fastify.initialization', collectRoutes);
  const app = await buildApp(core, settings, log);
  unsubscribe('fastify.initialization', collectRoutes);

  extend(app, core);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(async () => {
    await app.close();
    await core.close();
  });
  return { url, core, access: core.access, routes };
}

export const cookieOf = ({ headers }) => headers.getSetCookie()[0].split(';')[0];
