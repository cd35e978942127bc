import { z } from 'zod';
import { roles } from './roles.ts';

export const User = z.object({ id: z.string(), role: z.enum(roles) });
export type User = z.infer<typeof User>;

export const Session = z.object({ user: User, readOnly: z.boolean(), version: z.string() });
export type Session = z.infer<typeof Session>;

export const SignIn = z.object({
  token: z.string().trim().min(1).max(2000).describe('An API token, or the sign-in link printed at start'),
});
export type SignIn = z.infer<typeof SignIn>;
