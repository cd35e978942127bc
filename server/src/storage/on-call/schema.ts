import type { Schema } from '../sql/schema.ts';

export interface OnCallTables {
  alerts: { id: string; body: string };
  incidents: { key: string; route: string; body: string };
  mutes: { queue: string; until: number; body: string };
  notes: { id: string; queue: string; at: number; author: string; text: string };
}

export const schema: Schema = {
  name: 'on-call',
  // A page that a power cut made the console forget would never be resolved.
  synchronous: 'FULL',
  sqlite: [
    `CREATE TABLE alerts (id TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;
     CREATE TABLE incidents (key TEXT PRIMARY KEY, route TEXT NOT NULL, body TEXT NOT NULL) STRICT;
     CREATE TABLE mutes (queue TEXT PRIMARY KEY, until INTEGER NOT NULL, body TEXT NOT NULL) STRICT;
     CREATE TABLE notes (id TEXT PRIMARY KEY, queue TEXT NOT NULL, at INTEGER NOT NULL, author TEXT NOT NULL, text TEXT NOT NULL) STRICT;
     CREATE INDEX notes_by_queue ON notes (queue, at);`,
  ],
  postgres: [
    `CREATE TABLE alerts (id text PRIMARY KEY, body text NOT NULL);
     CREATE TABLE incidents (key text PRIMARY KEY, route text NOT NULL, body text NOT NULL);
     CREATE TABLE mutes (queue text PRIMARY KEY, until bigint NOT NULL, body text NOT NULL);
     CREATE TABLE notes (id text PRIMARY KEY, queue text NOT NULL, at bigint NOT NULL, author text NOT NULL, text text NOT NULL);
     CREATE INDEX ON notes (queue, at);`,
  ],
};
