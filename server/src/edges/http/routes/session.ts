import { InspectorError, Session, SignIn, SignInMethods, type User } from '@queue-inspector/shared/contracts';
import { version } from '../../../lib/version.ts';
import { answers, type Routes } from '../context.ts';

export const sessionRoutes: Routes = (api, { settings, signIns }, done) => {
  const sessionOf = ({ id, role, queues }: User, byProxy = false): Session => ({
    user: { id, role, queues },
    byProxy,
    readOnly: settings.readOnly,
    environment: settings.environment,
    links: settings.links,
    version,
  });

  api.get(
    '/session',
    {
      config: { scoping: 'shows-no-queue' },
      schema: { summary: 'Who is signed in', response: answers(Session) },
    },
    (request) => sessionOf(signIns.callerOf(request), signIns.isByProxy(request)),
  );

  api.get(
    '/session/methods',
    {
      config: { open: true },
      schema: { summary: 'The ways to sign in', security: [], response: answers(SignInMethods) },
    },
    () => ({
      link: settings.signIn.link,
      password: signIns.hasAccounts,
      oidc: settings.signIn.oidc?.label ?? null,
    }),
  );

  api.post(
    '/session',
    {
      config: { open: true },
      schema: { summary: 'Sign a browser in', security: [], body: SignIn, response: answers(Session) },
    },
    async (request, reply) => {
      const { body } = request;
      const grant =
        'token' in body
          ? signIns.grantOf(body.token)
          : await signIns.grantOfPassword(request, body.user, body.password);
      if (!grant) {
        throw new InspectorError(
          'unauthenticated',
          'That is not a current token or sign-in link. `queue-inspector sign-in-link` prints a new link.',
        );
      }
      signIns.signIn(reply, grant);
      return sessionOf(grant);
    },
  );

  api.delete(
    '/session',
    { config: { scoping: 'shows-no-queue' }, schema: { summary: 'Sign a browser out' } },
    (_request, reply) => {
      signIns.signOut(reply);
      return reply.code(204).send();
    },
  );

  done();
};
