import { setImmediate as nextTurn } from 'node:timers/promises';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import swagger from '@fastify/swagger';
import { limits } from '@queue-inspector/shared/contracts';
import fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { Settings } from '../../config/settings.ts';
import { createProxyTest } from '../../config/trusted-proxies.ts';
import type { Inspector } from '../../index.ts';
import type { Log } from '../../lib/log.ts';
import { version } from '../../lib/version.ts';
import type { Routes } from './common/context.ts';
import { sendError, sendFailure } from './common/errors.ts';
import { acceptOnlyJson } from './common/json.ts';
import { installGate } from './gate.ts';
import { serveMcp } from './mcp.ts';
import { accessRoutes } from './routes/access.ts';
import { auditRoutes } from './routes/audit.ts';
import { followUpRoutes } from './routes/follow-ups.ts';
import { historyRoutes } from './routes/history.ts';
import { markerRoutes } from './routes/markers.ts';
import { memoryRoutes } from './routes/memory.ts';
import { metricsRoutes } from './routes/metrics.ts';
import { oidcRoutes } from './routes/oidc.ts';
import { onCallRoutes } from './routes/on-call.ts';
import { operationRoutes } from './routes/operations.ts';
import { pageRoutes } from './routes/pages.ts';
import { queueRoutes } from './routes/queues.ts';
import { reportRoutes } from './routes/report.ts';
import { detailRoutes } from './routes/details.ts';
import { revealRoutes } from './routes/reveal.ts';
import { runRoutes } from './routes/runs.ts';
import { scanRoutes } from './routes/scans.ts';
import { sessionRoutes } from './routes/session.ts';
import { streamRoutes } from './routes/stream.ts';
import { SignIns } from './common/sign-ins.ts';

const contentSecurityPolicy = {
  useDefaults: false,
  directives: {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'self'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};

const documentRoutes: Routes = (api) =>
  void api.get('/openapi.json', { schema: { summary: 'This document' } }, () => api.swagger());

const routesByPrefix = {
  '/api/v1': [
    sessionRoutes,
    queueRoutes,
    historyRoutes,
    runRoutes,
    markerRoutes,
    onCallRoutes,
    memoryRoutes,
    detailRoutes,
    revealRoutes,
    streamRoutes,
    scanRoutes,
    operationRoutes,
    followUpRoutes,
    reportRoutes,
    auditRoutes,
    accessRoutes,
    documentRoutes,
  ],
  '': [metricsRoutes, oidcRoutes, pageRoutes],
};

/** A proxy may or may not take the base path off, so both forms lead to the same route. */
function withoutBasePath(url: string, basePath: string): string {
  const prefix = basePath.slice(0, -1);
  const rest = url.slice(prefix.length);
  return url.startsWith(prefix) && /^(\/|\?|$)/.test(rest) ? rest.replace(/^\/?/, '/') : url;
}

/** A page's address with a `%` that starts no escape, as in `/jobs/100%`, still leads to the page. */
function withLiteralPercents(url: string): string {
  if (url.startsWith('/api/')) return url;
  return url.replace(/^[^?]*/, (path) => {
    try {
      decodeURIComponent(path);
      return path;
    } catch {
      return path.replaceAll('%', '%25');
    }
  });
}

export async function buildApp(inspector: Inspector, settings: Settings, log: Log) {
  const context = {
    inspector,
    settings,
    log,
    signIns: new SignIns(inspector.access, inspector.accessRecord, settings),
  };
  const app = fastify({
    // Request logs are off because a URL can hold the sign-in code.
    logger: false,
    trustProxy: createProxyTest(settings.trustedProxies),
    bodyLimit: limits.bodyBytes,
    // A host application has held the client to its own limit, and adds a few.
    http: { maxHeaderSize: limits.headerBytes * (settings.hostSecret ? 4 : 1) },
    forceCloseConnections: true,
    rewriteUrl: (request) => withLiteralPercents(withoutBasePath(request.url ?? '/', settings.basePath)),
    // A queue's name can be far longer than the router's own limit.
    routerOptions: { maxParamLength: limits.headerBytes },
    frameworkErrors: (error, _request, reply) => void sendError(error, reply, log),
  });
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  acceptOnlyJson(app);
  app.setErrorHandler((error: FastifyError, _request, reply) => sendError(error, reply, log));
  app.setNotFoundHandler((_request, reply) =>
    sendFailure(reply, { error: { code: 'not_found', message: 'There is no such route.' } }),
  );

  // Whether a whole domain insists on TLS is for whoever ends it to say.
  await app.register(helmet, {
    contentSecurityPolicy,
    hsts: false,
    referrerPolicy: { policy: 'same-origin' },
  });
  await app.register(cookie);
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Queue Inspector', version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
  });

  installGate(app, context);
  serveMcp(app, context);
  for (const [prefix, all] of Object.entries(routesByPrefix))
    for (const routes of all) await app.register(async (api) => routes(api, context), { prefix });
  return app;
}

export async function shutDown(app: FastifyInstance, inspector: Inspector): Promise<void> {
  // Whoever waits for an operation hears how it ended before the connections are cut.
  await inspector.stopOperations();
  await nextTurn();
  await app.close();
  await inspector.close();
}
