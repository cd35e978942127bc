import type { Actor, Operation } from '@queue-inspector/shared/contracts';
import type { Bodies } from './steps.ts';
import type { Schema } from '../sql/schema.ts';

const appendOnly = (table: string) =>
  ['UPDATE', 'DELETE']
    .map(
      (change) => `CREATE TRIGGER ${table}_no_${change.toLowerCase()} BEFORE ${change} ON ${table}
                   BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;`,
    )
    .join('\n');

const APPEND_ONLY_TABLES = ['operations', 'steps', 'operations_by_job'];

const appendOnlyInPostgres = (table: string) =>
  `CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ${table} EXECUTE FUNCTION refuse_change();`;

/** docs/ledger.md describes these tables. */
export const schema: Schema = {
  name: 'ledger',
  synchronous: 'FULL',
  sqlite: [
    `CREATE TABLE operations (
       seq INTEGER PRIMARY KEY,
       id TEXT NOT NULL UNIQUE,
       at INTEGER NOT NULL,
       actor_id TEXT NOT NULL,
       actor_ip TEXT,
       actor_via TEXT NOT NULL,
       actor_client TEXT,
       action TEXT NOT NULL,
       queue_id TEXT,
       queue_name TEXT,
       queue TEXT,
       state TEXT,
       reason TEXT,
       settings TEXT NOT NULL,
       follows TEXT,
       idempotency_key TEXT,
       fingerprint TEXT
     ) STRICT;
     CREATE INDEX operations_by_time ON operations (at);
     -- In the order of a page, with the other filters' columns, so that a combination reads only rows that fit.
     CREATE INDEX operations_by_actor ON operations (actor_id, at, seq, action, queue_id, queue_name);
     CREATE INDEX operations_by_action ON operations (action, at, seq, actor_id, queue_id, queue_name);
     CREATE INDEX operations_by_queue_id ON operations (queue_id, at, seq, actor_id, action);
     CREATE INDEX operations_by_queue_name ON operations (queue_name, at, seq, actor_id, action);
     CREATE INDEX operations_by_followed ON operations (follows) WHERE follows IS NOT NULL;
     CREATE UNIQUE INDEX operations_by_key ON operations (actor_id, idempotency_key) WHERE idempotency_key IS NOT NULL;

     CREATE TABLE steps (
       seq INTEGER PRIMARY KEY,
       operation INTEGER NOT NULL REFERENCES operations,
       prior_operation INTEGER NOT NULL,
       at INTEGER NOT NULL,
       kind TEXT NOT NULL,
       status TEXT NOT NULL,
       tally TEXT NOT NULL,
       body TEXT NOT NULL,
       hash TEXT NOT NULL
     ) STRICT;
     CREATE INDEX steps_by_operation ON steps (operation);
     CREATE INDEX steps_by_unusual_status ON steps (status, operation) WHERE status NOT IN ('running', 'done');

     CREATE TABLE operations_by_job (
       job_id TEXT NOT NULL,
       operation INTEGER NOT NULL,
       step INTEGER NOT NULL,
       shelf INTEGER NOT NULL,
       PRIMARY KEY (shelf, job_id, operation, step)
     ) STRICT, WITHOUT ROWID;
     CREATE INDEX jobs_by_step ON operations_by_job (step, job_id);

     CREATE TABLE running (
       operation INTEGER PRIMARY KEY,
       host TEXT NOT NULL,
       pid INTEGER NOT NULL,
       alive_at INTEGER NOT NULL
     ) STRICT;

     ${APPEND_ONLY_TABLES.map(appendOnly).join('\n')}`,
    // A lease says who runs an operation.
    `ALTER TABLE running DROP COLUMN host;
     ALTER TABLE running DROP COLUMN pid;
     ALTER TABLE running DROP COLUMN alive_at;`,
  ],
  postgres: [
    `CREATE TABLE operations (
       seq bigint PRIMARY KEY, id text NOT NULL UNIQUE, at bigint NOT NULL,
       actor_id text NOT NULL, actor_ip text, actor_via text NOT NULL, actor_client text,
       action text NOT NULL, queue_id text, queue_name text, queue text, state text, reason text,
       settings text NOT NULL, follows text, idempotency_key text, fingerprint text
     );
     CREATE INDEX ON operations (at, seq);
     CREATE INDEX ON operations (actor_id, at, seq);
     CREATE INDEX ON operations (action, at, seq);
     CREATE INDEX ON operations (queue_id, at, seq);
     -- A queue's name, like a job's id, can be too long for a B-tree.
     CREATE INDEX ON operations USING spgist (queue_name);
     CREATE INDEX ON operations USING hash (follows);
     CREATE UNIQUE INDEX ON operations (actor_id, idempotency_key) WHERE idempotency_key IS NOT NULL;

     CREATE TABLE steps (
       seq bigint PRIMARY KEY, operation bigint NOT NULL REFERENCES operations, prior_operation bigint NOT NULL,
       at bigint NOT NULL, kind text NOT NULL, status text NOT NULL, tally text NOT NULL, body text NOT NULL, hash text NOT NULL
     );
     CREATE INDEX ON steps (operation, seq);
     CREATE INDEX ON steps (status, operation) WHERE status NOT IN ('running', 'done');

     CREATE TABLE operations_by_job (job_id text NOT NULL, operation bigint NOT NULL, step bigint NOT NULL);
     CREATE INDEX ON operations_by_job USING hash (job_id);
     CREATE INDEX ON operations_by_job (step);

     CREATE TABLE running (operation bigint PRIMARY KEY);

     CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'The ledger is append-only'; END $$;
     ${APPEND_ONLY_TABLES.map(appendOnlyInPostgres).join('\n')}`,
  ],
};

export interface Tables {
  operations: {
    seq: number;
    id: string;
    at: number;
    actor_id: string;
    actor_ip: string | null;
    actor_via: Actor['via'];
    actor_client: string | null;
    action: string;
    queue_id: string | null;
    queue_name: string | null;
    queue: string | null;
    state: string | null;
    reason: string | null;
    settings: string;
    follows: string | null;
    idempotency_key: string | null;
    fingerprint: string | null;
  };
  steps: {
    seq: number;
    operation: number;
    prior_operation: number;
    at: number;
    kind: keyof Bodies;
    status: Operation['status'];
    tally: string;
    body: string;
    hash: string;
  };
  operations_by_job: { job_id: string; operation: number; step: number; shelf?: number };
  running: { operation: number };
}
