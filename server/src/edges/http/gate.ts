import { InspectorError } from '@queue-inspector/shared/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Scope } from '../../services/permissions/scope.ts';
import type { Inspector } from '../../index.ts';
import type { Caller } from '../../features/commands/checks.ts';
import { MINUTE, SECOND } from '../../lib/time.ts';
import type { Context } from './context.ts';
import { assertOwnHost, assertSameOrigin } from './guards.ts';
import type { SignIns } from './sign-ins.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set before any handler runs, on every route that is not open. */
    caller: Caller;
  }
  interface FastifyContextConfig {
    /** A route needs a signed-in caller unless it says this. */
    open?: boolean;
    /**
     * How a route whose path names no queue, operation or scan keeps to the caller's queues.
     * One that does not say is refused to every caller who is limited to some.
     */
    scoping?: 'by-handler' | 'shows-no-queue';
    /** What the ledger calls a request that is refused here, before the route's own handler could record it. */
    action?: string;
  }
}

/** The proxy cannot tell us that it has signed somebody out, so their streams have to pass it again. */
const PROXIED_STREAM_MS = 15 * MINUTE;

/** Every route under one of these paths is checked here, whatever its handler does. */
const subjects: Record<
  string,
  (inspector: Inspector, scope: Scope, params: { queue: string; id: string }) => unknown
> = {
  '/api/v1/queues/:queue/': ({ history }, scope, { queue }) => history.getQueue(scope, queue),
  '/api/v1/operations/:id/': ({ audit }, scope, { id }) => audit.get(id, scope),
  '/api/v1/scans/:id/': ({ scans }, scope, { id }) => scans.get(id, scope),
};

async function requireScope(request: FastifyRequest, inspector: Inspector, scope: Scope): Promise<void> {
  const { url, config } = request.routeOptions;
  const [, requireSubject] = Object.entries(subjects).find(([path]) => `${url}/`.startsWith(path)) ?? [];
  if (requireSubject) await requireSubject(inspector, scope, request.params as { queue: string; id: string });
  else if (!config.scoping) throw new InspectorError('forbidden', 'That takes a role on every queue.');
}

/** Also for an id that does not exist, or the ledger's length would tell which do. */
async function recordRefusal(
  request: FastifyRequest,
  { audit, operations }: Inspector,
  caller: Caller,
  why: unknown,
): Promise<void> {
  const { action } = request.routeOptions.config;
  if (!action) return;
  const params = request.params as { queue?: string; id?: string };
  const { id: jobId, reason } = (request.body ?? {}) as { id?: string; reason?: string };
  const queue = params.id === undefined ? undefined : (await audit.find(params.id))?.queue;
  await operations.refuse(caller, { action, queue: params.queue, reason, ids: jobId && [jobId] }, why, queue);
}

/** Cuts off a stream or a download once its caller's session, token or account has ended. */
function endWithSignIn(request: FastifyRequest, { raw }: FastifyReply, signIns: SignIns): void {
  const isProxiedStream = request.headers.accept === 'text/event-stream' && signIns.isByProxy(request);
  const endsAt = isProxiedStream ? Date.now() + PROXIED_STREAM_MS : Infinity;
  async function check(): Promise<void> {
    if (!raw.closed && Date.now() < endsAt && (await signIns.isSignedIn(request))) return;
    clearInterval(timer);
    raw.destroy();
  }
  const timer = setInterval(() => void check(), SECOND).unref();
  raw.once('close', () => clearInterval(timer));
}

/** Closes every route of the app to strangers, and every hidden queue to a limited role. */
export function installGate(app: FastifyInstance, { inspector, settings, signIns }: Context): void {
  const isGuarded = (request: FastifyRequest) => !request.is404 && !request.routeOptions.config.open;

  app.decorateRequest('caller');
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    try {
      if (isGuarded(request)) request.caller = await signIns.authenticate(request);
    } finally {
      // These refusals come first, but the ledger has to know whose command they turn away.
      assertOwnHost(request, settings);
      assertSameOrigin(request, settings);
    }
    if (isGuarded(request)) endWithSignIn(request, reply, signIns);
  });

  app.addHook('preHandler', async (request) => {
    if (!isGuarded(request)) return;
    // A body can take long to arrive, and its sender may have been signed out meanwhile.
    if (request.body !== undefined) request.caller = await signIns.authenticate(request);
    const { caller } = request;
    if (!caller.queues) return;
    try {
      await requireScope(request, inspector, caller);
    } catch (error) {
      await recordRefusal(request, inspector, caller, error);
      throw error;
    }
  });
}
