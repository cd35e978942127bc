import type { Schema } from '../sqlite/database.ts';

/** `queues` is a JSON array of patterns, or null for every queue. */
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
