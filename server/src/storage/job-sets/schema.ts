import type { Generated } from 'kysely';
import type { Schema } from '../sqlite/database.ts';

export const schema: Schema = {
  file: 'scans.sqlite',
  synchronous: 'NORMAL',
  shrinks: true,
  migrations: [
    `CREATE TABLE sets (
       id INTEGER PRIMARY KEY AUTOINCREMENT,
       question TEXT NOT NULL,
       before INTEGER NOT NULL,
       size INTEGER,
       expires_at INTEGER NOT NULL,
       held_until INTEGER NOT NULL DEFAULT 0,
       erased INTEGER NOT NULL DEFAULT FALSE
     ) STRICT;
     CREATE INDEX sets_by_question ON sets (question, before);
     CREATE TABLE batches (
       id INTEGER PRIMARY KEY,
       set_id INTEGER NOT NULL,
       state TEXT NOT NULL,
       jobs TEXT NOT NULL
     ) STRICT;
     CREATE INDEX batches_by_set ON batches (set_id);`,
    `ALTER TABLE sets ADD COLUMN bytes INTEGER;
     ALTER TABLE sets ADD COLUMN cautions TEXT NOT NULL DEFAULT '{}';`,
    // A set is only its jobs, which a plan or a scan points to.
    `DROP INDEX sets_by_question;
     DELETE FROM sets WHERE erased;
     UPDATE sets SET expires_at = max(expires_at, held_until);
     ${['question', 'before', 'held_until', 'erased'].map((name) => `ALTER TABLE sets DROP COLUMN ${name};`).join('')}
     ALTER TABLE batches RENAME COLUMN state TO part;
     CREATE TABLE plans (
       id INTEGER PRIMARY KEY,
       made_at INTEGER NOT NULL,
       queue TEXT NOT NULL,
       before INTEGER NOT NULL,
       operation TEXT,
       body TEXT NOT NULL
     ) STRICT;
     CREATE INDEX plans_by_before ON plans (queue, before);
     CREATE INDEX plans_by_operation ON plans (operation);
     CREATE INDEX plans_by_age ON plans (made_at);`,
    'CREATE TABLE scans (id TEXT PRIMARY KEY, set_id INTEGER NOT NULL, body TEXT NOT NULL) STRICT;',
  ],
};

export interface Tables {
  /** `size` is null until a count has ended. */
  sets: {
    id: Generated<number>;
    expires_at: number;
    size: number | null;
    bytes: number | null;
    cautions: Generated<string>;
  };
  batches: { id: Generated<number>; set_id: number; part: string; jobs: string };
  scans: { id: string; set_id: number; body: string };
  plans: {
    id: Generated<number>;
    made_at: number;
    queue: string;
    before: number;
    operation: string | null;
    body: string;
  };
}
