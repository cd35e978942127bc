import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { sessionQuery } from '../api/session.ts';
import { SessionContext } from '../features/session/session.ts';
import { SignInPage } from '../pages/sign-in/SignInPage.tsx';
import { Loaded } from '../ui/Loaded.tsx';

/** Asks for a sign-in in place, so that the address somebody followed is still there afterwards. */
export function SessionGate({ children }: { children: ReactNode }) {
  const query = useQuery(sessionQuery);
  const { data: session, refetch } = query;

  // The printed link usually opens in another tab, and signs this one in too.
  useEffect(() => {
    const recheck = () => void refetch();
    addEventListener('focus', recheck);
    return () => removeEventListener('focus', recheck);
  }, [refetch]);

  if (session) return <SessionContext value={session}>{children}</SessionContext>;
  return (
    <main className="gate">
      <title>Queue Inspector</title>
      <Loaded query={query} what="the console">
        {() => <SignInPage />}
      </Loaded>
    </main>
  );
}
