import type { Session, SignIn, SignInMethods } from '@queue-inspector/shared/contracts';
import { queryOptions } from '@tanstack/react-query';
import { hasCode, queryClient, request, sessionKey } from './client.ts';

/** Null when signed out. */
export const sessionQuery = queryOptions({
  queryKey: sessionKey,
  queryFn: () =>
    request<Session>('session').catch((error: unknown) => {
      if (hasCode(error, 'unauthenticated')) return null;
      throw error;
    }),
});

export const signInMethodsQuery = queryOptions({
  queryKey: ['sign-in-methods'],
  queryFn: () => request<SignInMethods>('session/methods'),
});

export async function signIn(body: SignIn): Promise<void> {
  queryClient.setQueryData(sessionKey, await request<Session>('session', { method: 'POST', body }));
}

export async function signOut(): Promise<void> {
  await request('session', { method: 'DELETE' });
  queryClient.setQueryData(sessionKey, null);
}
