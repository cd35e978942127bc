import './sign-in.css';
import type { SignInMethods, SignInProblem } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { signInMethodsQuery } from '../../api/session.ts';
import { useQueryString } from '../../lib/location.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import logo from '../../ui/logo.svg';
import { Notice } from '../../ui/Notice.tsx';
import { PasswordForm, TokenForm } from './SignInForms.tsx';

const problems = new Map<string | undefined, string>(
  Object.entries({
    expired:
      'That sign-in link has expired. For a new one, run “queue-inspector sign-in-link” where the console runs.',
    'no-role': 'You signed in, but you have no role in this console. Ask whoever runs it for one.',
    unverified:
      'The identity provider has not verified your address, and nothing else gives you a role in this console. Verify it there, or ask whoever runs the console.',
    'too-many-groups':
      'You are in too many groups, so the identity provider sent none. Whoever runs the console can use app roles, or have it send only the groups that are assigned to the application.',
    'provider-down': 'The identity provider could not be reached. The console’s log says why.',
    failed: 'The sign-in was cancelled or did not complete. Try again; the console’s log says why.',
  } satisfies Record<SignInProblem, string>),
);

/** After a refusal the address is no longer the one that was asked for, and the server still remembers that one. */
function oidcLink(wasRefused: boolean): string {
  const base = new URL(document.baseURI);
  const page = `/${location.pathname.slice(base.pathname.length)}${location.search}`;
  return new URL(`sign-in/oidc${wasRefused ? '' : `?page=${encodeURIComponent(page)}`}`, base).href;
}

function Ways({
  methods: { oidc, password, link, host },
  wasRefused,
}: {
  methods: SignInMethods;
  wasRefused: boolean;
}) {
  const [wantsToken, setWantsToken] = useState(false);
  if (host)
    return (
      <>
        <p className="muted">
          The application that this console is part of has not signed you in. Sign in there first.
        </p>
        <button className="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      </>
    );
  if (oidc === null && !password) return <TokenForm offersLink={link} isPrimary />;
  return (
    <>
      {oidc !== null && (
        <a className="button primary" href={oidcLink(wasRefused)}>
          Continue with {oidc}
        </a>
      )}
      {oidc !== null && (password || wantsToken) && <p className="sign-in-or muted">or</p>}
      {wantsToken && <TokenForm offersLink={link} isPrimary={oidc === null} />}
      {!wantsToken && password && <PasswordForm isPrimary={oidc === null} />}
      {(password || !wantsToken) && (
        <button className="button quiet" onClick={() => setWantsToken(!wantsToken)}>
          {wantsToken ? 'Use a password' : 'Use a token'}
        </button>
      )}
    </>
  );
}

export function SignInPage() {
  const problem = problems.get(useQueryString()['sign-in']);
  const query = useQuery(signInMethodsQuery);
  return (
    <div className="sign-in panel">
      <img src={logo} alt="" width={36} height={36} />
      <h1>Sign in to Queue Inspector</h1>
      {problem && <Notice tone="warning">{problem}</Notice>}
      <Loaded query={query} what="the ways to sign in">
        {(methods) => <Ways methods={methods} wasRefused={problem !== undefined} />}
      </Loaded>
    </div>
  );
}
