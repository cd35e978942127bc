import type { SignInProblem } from '@queue-inspector/shared/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Oidc } from '../../../services/auth/oidc.ts';
import { findPermit } from '../../../services/permissions/permits.ts';
import { MINUTE } from '../../../lib/time.ts';
import type { Routes } from '../common/context.ts';
import { Cookie } from '../common/cookies.ts';

const route = { config: { open: true }, exposeHeadRoute: false };

/** The error's cause is left out, since it can hold the provider's tokens. */
function describeError(error: unknown) {
  return z
    .object({ message: z.string(), code: z.string().optional(), error: z.string().optional() })
    .safeParse(error).data;
}

/** A browser's way to the identity provider and back. */
export const oidcRoutes: Routes = (app, { settings, signIns, log }) => {
  const { basePath, publicUrl, signIn } = settings;
  if (!signIn.oidc) return;
  const { groups: permits } = signIn.oidc;
  const oidc = new Oidc(signIn.oidc);
  const proofCookie = new Cookie('oidc', 15 * MINUTE, settings);

  const toCallbackUrl = ({ protocol, host }: FastifyRequest) =>
    new URL(`${basePath}sign-in/oidc/callback`, publicUrl ?? `${protocol}://${host}`);

  function refuse(reply: FastifyReply, problem: SignInProblem, details: object) {
    log.warn({ problem, ...details }, 'A single sign-on did not succeed');
    return reply.redirect(`${basePath}?sign-in=${problem}`);
  }

  app.get(
    '/sign-in/oidc',
    { ...route, schema: { hide: true, querystring: z.object({ page: z.string().optional() }) } },
    async (request, reply) => {
      if (request.query.page) signIns.rememberPage(reply, request.query.page);
      try {
        const { url, proof } = await oidc.begin(toCallbackUrl(request));
        proofCookie.set(reply, proof);
        return reply.redirect(url.href);
      } catch (error) {
        return refuse(reply, 'provider-down', { reason: describeError(error) });
      }
    },
  );

  app.get('/sign-in/oidc/callback', { ...route, schema: { hide: true } }, async (request, reply) => {
    const callback = toCallbackUrl(request);
    callback.search = new URL(request.url, callback).search;
    try {
      const { id, groups, isUnverified } = await oidc.finish(callback, proofCookie.take(reply));
      const permit = findPermit(groups, permits);
      if (isUnverified && (!permit || id === undefined))
        return refuse(reply, 'unverified', { user: id, groups });
      if (id === undefined) throw new Error('The provider named no user');
      if (!permit) return refuse(reply, 'no-role', { user: id, groups });
      await signIns.signIn(reply, { id, ...permit });
      return reply.redirect(signIns.takeRememberedPage(reply));
    } catch (error) {
      return refuse(reply, 'failed', { reason: describeError(error) });
    }
  });
};
