import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { InspectorError } from '@queue-inspector/shared/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Routes } from '../common/context.ts';

// Beside the bundle, in `dist`.
const webRoot = new URL('web/', import.meta.url);

const schema = { hide: true };

/** What is served without signing in: the app's own files, which hold no data. */
export const pageRoutes: Routes = (app, { settings, signIns }) => {
  app.addHook('onRoute', (route) => void (route.config = { ...route.config, open: true }));

  void app.register(fastifyStatic, {
    root: fileURLToPath(new URL('assets/', webRoot)),
    prefix: '/assets/',
    index: false,
    // Vite names these files after their content.
    immutable: true,
    maxAge: '1y',
  });

  app.get('/healthz', { schema }, () => ({ status: 'ok' }));

  app.get(
    '/sign-in',
    { schema: { ...schema, querystring: z.object({ code: z.string().default('') }) } },
    async (request, reply) => {
      const user = !settings.hostSecret && (await signIns.signInWithSecret(reply, request.query.code));
      if (!user) return reply.redirect(`${settings.basePath}?sign-in=expired`);
      return reply.redirect(signIns.takeRememberedPage(reply));
    },
  );

  async function sendShell(request: FastifyRequest, reply: FastifyReply) {
    if (request.url.startsWith('/api/')) throw new InspectorError('not_found', 'There is no such route.');
    const isDeepLink = /^\/(?!$|\?sign-in=|favicon|\.well-known|apple-touch)/.test(request.url);
    if (isDeepLink && !(await signIns.isSignedIn(request))) signIns.rememberPage(reply);
    const shell = await readFile(new URL('index.html', webRoot), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .send(shell.replace('<base href="/"', `<base href="${settings.basePath}"`));
  }
  app.get('/*', { schema }, sendShell);
};
