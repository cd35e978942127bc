import { roles } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { Hours, listOf, Switch, Text } from './scalars.ts';

export const QueuePatterns = listOf(Text);

export const Permit = z.preprocess(
  (value) => (typeof value === 'string' ? { role: value } : value),
  z.strictObject({
    role: z.enum(roles, { error: `must be one of ${roles.join(', ')}` }),
    queues: QueuePatterns.optional(),
  }),
);

// A map, so that a group called "constructor" finds nothing.
const Permits = z.record(z.string(), Permit).transform((permits) => new Map(Object.entries(permits)));

const withKeys = (clean: (key: string) => string) =>
  Permits.transform(
    (permits) => new Map([...permits].map(([key, permit]) => [clean(key.trim()), permit])),
  ).prefault({});

const Issuer = Text.refine(
  (text) =>
    URL.canParse(text) &&
    /^(https:\/\/[^/@]+|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)\//.test(new URL(text).href),
  'must be an https URL, or an http one on loopback',
);

const Oidc = z
  .strictObject({
    issuer: Issuer,
    clientId: Text,
    clientSecret: Text.optional(),
    label: Text.default('single sign-on'),
    scopes: listOf(Text).default(['email', 'profile']),
    userClaim: Text.default('email'),
    groupsClaim: Text.default('groups'),
    users: withKeys((user) => (user.includes('@') ? user.toLowerCase() : user)),
    groups: Permits.prefault({}),
    domains: withKeys((domain) => domain.toLowerCase().replace(/^\*?@/, '')).refine(
      (domains) => [...domains.keys()].every((domain) => /^[^\s@*/]+\.[^\s@*/]+$/.test(domain)),
      'must be whole domains, such as example.com',
    ),
  })
  .refine(
    ({ users, groups, domains }) => users.size + groups.size + domains.size > 0,
    'gives nobody a role. Add users, groups or domains',
  );
export type OidcSettings = z.infer<typeof Oidc>;

const HeaderName = Text.pipe(
  z
    .string()
    .toLowerCase()
    .regex(/^[\w-]+$/, 'must be a header’s name'),
);

const Proxy = z
  .strictObject({
    userHeader: HeaderName,
    groupsHeader: HeaderName.optional(),
    users: Permits.prefault({}),
    groups: Permits.prefault({}),
    everyone: Permit.optional(),
  })
  .refine(
    ({ users, groups, everyone }) => everyone !== undefined || users.size + groups.size > 0,
    'gives nobody a role. Add users, groups or everyone',
  )
  .refine(
    ({ groups, groupsHeader }) => groups.size === 0 || groupsHeader !== undefined,
    'has groups, so it needs a groupsHeader',
  );
export type ProxySettings = z.infer<typeof Proxy>;

export const SignInSettings = z.strictObject({
  sessionHours: Hours.refine((hours) => hours > 0, 'must be more than 0').default(7 * 24),
  link: Switch.default(true),
  oidc: Oidc.optional(),
  proxy: Proxy.optional(),
});
export type SignInSettings = z.infer<typeof SignInSettings>;
