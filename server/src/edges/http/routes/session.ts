import { InspectorError, Session, SignIn, SignInMethods, type User } from '@queue-inspector/shared/contracts';
import type { FastifyReply } from 'fastify';
import { version } from '../../../lib/version.ts';
import { contract, type Routes } from '../common/context.ts';
import { readAddress } from '../common/sign-ins.ts';

export const sessionRoutes: Routes = (api, { inspector, settings, signIns }) => {
  const toSession = ({ id, role, queues }: User, byProxy = false): Session => ({
    user: { id, role, queues },
    byProxy,
    readOnly: settings.readOnly,
    requireReason: settings.requireReason,
    environment: settings.environment,
    links: settings.links,
    version,
  });

  async function signInWithPassword(
    reply: FastifyReply,
    { user: id, password }: Extract<SignIn, { user: string }>,
  ) {
    const ip = readAddress(reply.request);
    const user = await inspector.passwords.verify(id, password, ip).catch(async (error: unknown) => {
      if (error instanceof InspectorError && error.code === 'unauthenticated')
        await inspector.accessRecord.noteWrongPassword(id, ip);
      throw error;
    });
    await signIns.signIn(reply, { ...user, method: 'password' });
    return user;
  }

  api.get('/session', contract('Who is signed in', Session), (request) =>
    toSession(request.caller, signIns.isByProxy(request)),
  );

  api.get(
    '/session/methods',
    { config: { open: true }, ...contract('The ways to sign in', SignInMethods, { security: [] }) },
    async () => ({
      host: settings.hostSecret !== undefined,
      link: settings.signIn.link,
      password: await inspector.access.hasAccounts(),
      oidc: settings.signIn.oidc?.label ?? null,
    }),
  );

  api.post(
    '/session',
    { config: { open: true }, ...contract('Sign a browser in', Session, { security: [], body: SignIn }) },
    async (request, reply) => {
      const { body } = request;
      if (settings.hostSecret) throw new InspectorError('forbidden', 'Sign in to the application instead.');
      const user = await ('token' in body
        ? signIns.signInWithSecret(reply, body.token)
        : signInWithPassword(reply, body));
      if (!user) {
        throw new InspectorError(
          'unauthenticated',
          'That is not a current token or sign-in link. `queue-inspector sign-in-link` prints a new link.',
        );
      }
      return toSession(user);
    },
  );

  api.delete('/session', { schema: { summary: 'Sign a browser out' } }, async (_request, reply) => {
    await signIns.signOut(reply);
    return reply.code(204).send();
  });
};
