import type { AccessList, SignInMethod, User } from '@queue-inspector/shared/contracts';
import { Link } from 'wouter';
import { links } from '../../lib/links.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { type Column, Line } from '../../ui/Table.tsx';
import { EndButton } from './EndButton.tsx';

const methods: Record<SignInMethod, string> = {
  password: 'Password',
  oidc: 'Single sign-on',
  proxy: 'Proxy',
  host: 'Application',
  link: 'Sign-in link',
  token: 'Token',
};

function buildColumns<Item extends { lastUsedAt: number | null }>(
  toUser: (item: Item) => User,
  details: Omit<Column<Item>, 'name'>,
  end: Column<Item>['cell'],
): Column<Item>[] {
  return [
    {
      name: 'user',
      header: 'User',
      cell: (item) => (
        <Link
          className="line strong"
          href={links.audit({ actor: toUser(item).id })}
          title="See what they did"
        >
          {toUser(item).id}
        </Link>
      ),
    },
    {
      name: 'role',
      header: 'Role',
      cell: (item) => (
        <Line>{[toUser(item).role, toUser(item).queues?.join(', ')].filter(Boolean).join(' on ')}</Line>
      ),
    },
    { name: 'details', ...details },
    {
      name: 'used',
      header: 'Last use',
      cell: ({ lastUsedAt }) =>
        lastUsedAt === null ? <span className="muted">none known</span> : <Moment at={lastUsedAt} />,
    },
    { name: 'end', header: <span className="visually-hidden">Actions</span>, cell: end },
  ];
}

export const peopleColumns = buildColumns<AccessList['people'][number]>(
  (person) => person,
  {
    header: 'Way in',
    cell: ({ method, hasAccount }) =>
      [...new Set([hasAccount && methods.password, method && methods[method]])].filter(Boolean).join(', ') ||
      methods.token,
  },
  ({ id }) => (
    <EndButton kind="people" id={id} label="Remove" title={`Remove ${id}?`}>
      Their account is deleted, their tokens are revoked and their sessions end. Single sign-on or a proxy
      lets them in again until their role is taken away there.
    </EndButton>
  ),
);

export const tokenColumns = buildColumns<AccessList['tokens'][number]>(
  ({ user }) => user,
  {
    header: 'Token',
    cell: ({ id, status, expiresAt }) => (
      <>
        <code>{id}</code>{' '}
        {status === 'active' ? (
          <span className="muted">
            {expiresAt === null ? (
              'never expires'
            ) : (
              <>
                expires <Moment at={expiresAt} show="due" />
              </>
            )}
          </span>
        ) : (
          <Badge tone="neutral">{status}</Badge>
        )}
      </>
    ),
  },
  ({ id, user, status }) =>
    status === 'active' && (
      <EndButton kind="tokens" id={id} label="Revoke" title={`Revoke token ${id} of ${user.id}?`}>
        Scripts and agents that use it are refused from now on, and the sessions that it opened end.
      </EndButton>
    ),
);

export const sessionColumns = buildColumns<AccessList['sessions'][number]>(
  ({ user }) => user,
  {
    header: 'Opened',
    cell: ({ method, ip, createdAt }) => (
      <>
        <Moment at={createdAt} />{' '}
        <span className="muted">{[method && methods[method], ip].filter(Boolean).join(' · ')}</span>
      </>
    ),
  },
  ({ id, user }) => (
    <EndButton kind="sessions" id={id} label="Sign out" title={`End this session of ${user.id}?`}>
      That browser has to sign in again.
    </EndButton>
  ),
);
