import type { Generated } from 'kysely';

export const migrations = [
  `CREATE TABLE about (address TEXT NOT NULL, count INTEGER NOT NULL) STRICT;
   CREATE TABLE copies (seq INTEGER PRIMARY KEY, state TEXT NOT NULL, id TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;`,
  'CREATE TABLE doubts (seq INTEGER PRIMARY KEY) STRICT;',
  `CREATE TABLE held (seq INTEGER PRIMARY KEY, id TEXT NOT NULL, pin TEXT, is_unsure INTEGER NOT NULL) STRICT;
   CREATE INDEX held_by_id ON held (id);`,
];

export interface Tables {
  /** `count` is of the copies that undo sees. */
  about: { address: string; count: number };
  copies: { seq: Generated<number>; state: string; id: string; bytes: Buffer };
  doubts: { seq: number };
  /** `pin` is the job's version. */
  held: { seq: number; id: string; pin: string | null; is_unsure: 0 | 1 };
}
