import { z } from 'zod';
import { Time } from './primitives.ts';
import { User } from './session.ts';

export const SignInMethod = z.enum(['password', 'oidc', 'proxy', 'host', 'link', 'token']);
export type SignInMethod = z.infer<typeof SignInMethod>;

const LastUse = Time.nullable().describe('To the minute. Null if no use is known.');

export const AccessList = z.object({
  people: z
    .array(
      User.extend({
        hasAccount: z.boolean(),
        method: SignInMethod.nullable().describe('How they last came in'),
        lastUsedAt: LastUse,
      }),
    )
    .describe('The role is that of their account, or else the one that they last had'),
  tokens: z.array(
    z.object({
      id: z.string(),
      user: User,
      status: z.enum(['active', 'expired', 'revoked']),
      createdAt: Time,
      expiresAt: Time.nullable(),
      lastUsedAt: LastUse,
    }),
  ),
  sessions: z.array(
    z.object({
      id: z.string(),
      user: User,
      method: SignInMethod.nullable(),
      ip: z.string().nullable().describe('Where it was opened'),
      createdAt: Time.nullable(),
      expiresAt: Time,
      lastUsedAt: LastUse,
    }),
  ),
});
export type AccessList = z.infer<typeof AccessList>;
