import { InspectorError, Session, SignIn, type User } from '@queue-inspector/shared/contracts';
import { version } from '../../version.ts';
import { answers, type Routes } from '../context.ts';

export const sessionRoutes: Routes = (api, { settings, signIns }, done) => {
  const sessionOf = ({ id, role }: User): Session => ({
    user: { id, role },
    readOnly: settings.readOnly,
    version,
  });

  api.get('/session', { schema: { summary: 'Who is signed in', response: answers(Session) } }, (request) =>
    sessionOf(signIns.callerOf(request)),
  );

  api.post(
    '/session',
    {
      config: { open: true },
      schema: { summary: 'Sign a browser in', security: [], body: SignIn, response: answers(Session) },
    },
    (request, reply) => {
      const grant = signIns.grantOf(request.body.token);
      if (!grant) {
        throw new InspectorError(
          'unauthenticated',
          'That is not a current token or sign-in link. The link changes each time the console starts.',
        );
      }
      signIns.signIn(reply, grant);
      return sessionOf(grant);
    },
  );

  api.delete('/session', { schema: { summary: 'Sign a browser out' } }, (_request, reply) => {
    signIns.signOut(reply);
    return reply.code(204).send();
  });

  done();
};
