import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Inspector } from '../../index.ts';
import type { Caller } from '../../services/permissions/caller.ts';
import { MINUTE, SECOND } from '../../lib/time.ts';
import type { Context } from './common/context.ts';
import { assertFromHost, assertOwnHost, assertSameOrigin } from './guards.ts';
import type { SignIns } from './common/sign-ins.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set before any handler runs, on every route that is not open. */
    caller: Caller;
  }
  interface FastifyContextConfig {
    /** A route needs a signed-in caller unless it says this. */
    open?: boolean;
    /** What the ledger calls this route's request, if it names a queue or an operation that the caller cannot see. */
    action?: string;
  }
}

/** The proxy cannot tell us that it has signed somebody out, so their streams have to pass it again. */
const PROXIED_STREAM_MS = 15 * MINUTE;

/**
 * The service would refuse too, but not on the record. An id that does not exist is recorded as well, or the
 * ledger's length would tell which do.
 */
async function assertTargetVisible(request: FastifyRequest, inspector: Inspector): Promise<void> {
  const { audit, registry, commands } = inspector;
  const { caller } = request;
  const { action } = request.routeOptions.config;
  if (!action || !caller.queues) return;
  const { queue, id } = request.params as { queue?: string; id?: string };
  try {
    if (queue !== undefined) await registry.get(queue, caller);
    if (id !== undefined) await audit.get(id, caller);
  } catch (error) {
    const { id: jobId, reason } = (request.body ?? {}) as { id?: string; reason?: string };
    const label = id === undefined ? undefined : (await audit.find(id))?.queue;
    await commands.refuse(caller, { action, queue, reason, ids: jobId && [jobId] }, error, label);
    throw error;
  }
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

/** Closes every route to strangers. Which queues a caller sees is for the services to say. */
export function installGate(app: FastifyInstance, { inspector, settings, signIns }: Context): void {
  const isGuarded = (request: FastifyRequest) => !request.is404 && !request.routeOptions.config.open;

  app.decorateRequest('caller');
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    assertFromHost(request, settings);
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
    await assertTargetVisible(request, inspector);
  });
}
