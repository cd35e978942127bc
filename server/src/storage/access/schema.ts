import type { Role, SignInMethod } from '@queue-inspector/shared/contracts';
import type { Schema } from '../sql/schema.ts';

interface UserColumns {
  user_id: string;
  role: Role;
  /** A JSON array of patterns, or null for every queue. */
  queues: string | null;
}

export interface AccessTables {
  accounts: UserColumns & { password_hash: string; created_at: number };
  tokens: UserColumns & {
    id: string;
    digest: string;
    created_at: number;
    revoked_at: number | null;
    expires_at: number | null;
    last_used_at: number | null;
  };
  /** The columns after `expires_at` are null for one that was opened under an earlier format. */
  sessions: UserColumns & {
    digest: string;
    token_id: string | null;
    expires_at: number;
    method: SignInMethod | null;
    ip: string | null;
    created_at: number | null;
    last_used_at: number | null;
  };
  /** Everybody who has come in, as they last did. */
  people: UserColumns & { method: SignInMethod | null; last_used_at: number };
  links: { digest: string; user_id: string; expires_at: number };
  console: { url: string; takes_links: number };
}

export const schema: Schema = {
  name: 'access',
  synchronous: 'FULL',
  sqlite: [
    `CREATE TABLE accounts (
       user_id TEXT PRIMARY KEY,
       role TEXT NOT NULL,
       queues TEXT,
       password_hash TEXT NOT NULL,
       created_at INTEGER NOT NULL
     ) STRICT;
     CREATE TABLE tokens (
       id TEXT PRIMARY KEY,
       digest TEXT NOT NULL UNIQUE,
       user_id TEXT NOT NULL,
       role TEXT NOT NULL,
       queues TEXT,
       created_at INTEGER NOT NULL,
       revoked_at INTEGER
     ) STRICT;
     CREATE TABLE sessions (
       digest TEXT PRIMARY KEY,
       user_id TEXT NOT NULL,
       role TEXT NOT NULL,
       queues TEXT,
       token_id TEXT REFERENCES tokens,
       expires_at INTEGER NOT NULL
     ) STRICT;`,
    // `console` is the one that started last, so that a command can make a link to it without knowing its flags.
    `CREATE TABLE links (digest TEXT PRIMARY KEY, user_id TEXT NOT NULL, expires_at INTEGER NOT NULL) STRICT;
     CREATE TABLE console (url TEXT NOT NULL, takes_links INTEGER NOT NULL) STRICT;`,
    `ALTER TABLE tokens ADD COLUMN expires_at INTEGER;
     ALTER TABLE tokens ADD COLUMN last_used_at INTEGER;
     ALTER TABLE sessions ADD COLUMN method TEXT;
     ALTER TABLE sessions ADD COLUMN ip TEXT;
     ALTER TABLE sessions ADD COLUMN created_at INTEGER;
     ALTER TABLE sessions ADD COLUMN last_used_at INTEGER;
     CREATE TABLE people (
       user_id TEXT PRIMARY KEY,
       role TEXT NOT NULL,
       queues TEXT,
       method TEXT,
       last_used_at INTEGER NOT NULL
     ) STRICT;`,
  ],
  postgres: [
    `CREATE TABLE accounts (
       user_id text PRIMARY KEY, role text NOT NULL, queues text, password_hash text NOT NULL, created_at bigint NOT NULL
     );
     CREATE TABLE tokens (
       id text PRIMARY KEY, digest text NOT NULL UNIQUE, user_id text NOT NULL, role text NOT NULL, queues text,
       created_at bigint NOT NULL, revoked_at bigint, expires_at bigint, last_used_at bigint
     );
     CREATE TABLE sessions (
       digest text PRIMARY KEY, user_id text NOT NULL, role text NOT NULL, queues text, token_id text,
       expires_at bigint NOT NULL, method text, ip text, created_at bigint, last_used_at bigint
     );
     CREATE TABLE links (digest text PRIMARY KEY, user_id text NOT NULL, expires_at bigint NOT NULL);
     CREATE TABLE console (url text PRIMARY KEY, takes_links integer NOT NULL);
     CREATE TABLE people (
       user_id text PRIMARY KEY, role text NOT NULL, queues text, method text, last_used_at bigint NOT NULL
     );`,
  ],
};
