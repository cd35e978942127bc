import { z } from 'zod';
import { roles } from './roles.ts';

export const User = z.object({
  id: z.string(),
  role: z.enum(roles),
  queues: z.array(z.string()).optional().describe('Patterns for the queue names that the role is limited to'),
});
export type User = z.infer<typeof User>;

export const Session = z.object({
  user: User,
  byProxy: z
    .boolean()
    .describe('A proxy or a host application signed the user in, and only it can sign them out'),
  readOnly: z.boolean(),
  requireReason: z.boolean(),
  environment: z.object({ name: z.string(), tone: z.enum(['danger', 'warning', 'info']) }).nullable(),
  links: z
    .array(z.object({ label: z.string(), url: z.string() }))
    .describe('From a job to other tools. The URL may hold {id}, {name}, {queue}, {from} and {to}.'),
  version: z.string(),
});
export type Session = z.infer<typeof Session>;

export const passwordCharacters = { least: 12, most: 1000 };

export const SignIn = z.union(
  [
    z.object({
      token: z.string().trim().min(1).max(2000).describe('An API token, or a sign-in link'),
    }),
    z.object({ user: z.string().trim().min(1).max(200), password: z.string().max(passwordCharacters.most) }),
  ],
  { error: 'takes a `token`, or a `user` and a `password`' },
);
export type SignIn = z.infer<typeof SignIn>;

export const SignInMethods = z.object({
  host: z.boolean().describe('The console is mounted in an application, which signs people in'),
  link: z.boolean(),
  password: z.boolean().describe('There are local accounts'),
  oidc: z.string().nullable().describe('What to call the identity provider, if there is one'),
});
export type SignInMethods = z.infer<typeof SignInMethods>;

/** Why a browser was sent back to the sign-in page, as its `sign-in` parameter. */
export type SignInProblem =
  | 'expired'
  | 'no-role'
  | 'unverified'
  | 'too-many-groups'
  | 'provider-down'
  | 'failed';
