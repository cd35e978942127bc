import type { Role } from '@queue-inspector/shared/contracts';
import type { Schema } from '../sqlite/database.ts';

interface UserColumns {
  user_id: string;
  role: Role;
  /** A JSON array of patterns, or null for every queue. */
  queues: string | null;
}

export interface AccessTables {
  accounts: UserColumns & { password_hash: string; created_at: number };
  tokens: UserColumns & { id: string; digest: string; created_at: number; revoked_at: number | null };
  sessions: UserColumns & { digest: string; token_id: string | null; expires_at: number };
  links: { digest: string; user_id: string; expires_at: number };
  console: { url: string; takes_links: number };
}

export const schema: Schema = {
  file: 'access.sqlite',
  synchronous: 'FULL',
  migrations: [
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
  ],
};
