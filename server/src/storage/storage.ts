import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Kysely } from 'kysely';
import type { Settings } from '../config/settings.ts';
import { StartError } from '../lib/start-error.ts';
import { schema as accessSchema } from './access/schema.ts';
import type { CopyStorage } from './copies/copies.ts';
import { storeCopiesInFiles } from './copies/in-files.ts';
import { storeCopiesInPostgres } from './copies/in-postgres.ts';
import { schema as copySchema } from './copies/schema.ts';
import { schema as historySchema } from './history/schema.ts';
import { schema as jobSetSchema } from './job-sets/schema.ts';
import { leaseSchema } from './leases/leases.ts';
import { storeLedgerInFiles } from './ledger/files.ts';
import { headSchema, type HeadTables, readStoredHead } from './ledger/kept-head.ts';
import type { LedgerStorage } from './ledger/ledger.ts';
import { schema as ledgerSchema } from './ledger/schema.ts';
import { schema as onCallSchema } from './on-call/schema.ts';
import { DatabaseUnavailable } from './postgres/errors.ts';
import { Postgres } from './postgres/postgres.ts';
import { resultSchema } from './results/results.ts';
import { schema as runSchema } from './runs/schema.ts';
import { Notifications } from './sql/notifications.ts';
import type { Schema } from './sql/schema.ts';
import { toFileName } from './sqlite/database.ts';
import { createQueryBuilder } from './sqlite/query-builder.ts';

/** The stores whose tables are alike in both databases. The ledger and the copies differ in more than their SQL. */
export const plainSchemas = [
  accessSchema,
  historySchema,
  jobSetSchema,
  resultSchema,
  runSchema,
  onCallSchema,
  headSchema,
];

/** Where the stores keep their tables: in a data folder's SQLite files, or in PostgreSQL. */
export interface Storage {
  /** Its path or address, without any secret. */
  where: string;
  connect: <Tables>(schema: Schema) => Kysely<Tables>;
  ledger: LedgerStorage;
  copies: CopyStorage;
  notifications: Notifications;
  /** Whether it has ever been opened. Creates nothing. */
  exists: () => Promise<boolean>;
  /** Opens and migrates every store now, which otherwise each does on its first use. */
  open: () => Promise<void>;
  close: () => Promise<void>;
}

export function inDataFolder(dataDir: string, copyLimitBytes: number): Storage {
  const [ledger, copies] = [storeLedgerInFiles(dataDir), storeCopiesInFiles(dataDir, copyLimitBytes)];
  const files: Pick<Kysely<unknown>, 'destroy'>[] = [];
  const openers = [() => ledger.db.connection().execute(async () => {})];
  return {
    where: dataDir,
    connect<Tables>(schema: Schema) {
      const file = createQueryBuilder<Tables>(dataDir, schema);
      files.push(file);
      openers.push(() => file.connection().execute(async () => {}));
      return file;
    },
    ledger,
    copies,
    notifications: new Notifications(),
    exists: async () => existsSync(join(dataDir, toFileName(accessSchema))),
    async open() {
      for (const open of openers) await open();
      copies.prepare?.();
    },
    async close() {
      for (const file of [...files, ledger.heads, ledger.db]) await file.destroy();
    },
  };
}

export function inPostgres(
  { url, address }: NonNullable<Settings['database']>,
  copyLimitBytes: number,
): Storage {
  const postgres = new Postgres(url, [...plainSchemas, ledgerSchema, copySchema, leaseSchema]);
  const heads = postgres.connect<HeadTables>(headSchema);
  function refuse(error: unknown): never {
    throw StartError.because(
      `Cannot open ${address}`,
      error instanceof DatabaseUnavailable ? error.why : error,
    );
  }
  return {
    where: address,
    connect: (schema) => postgres.connect(schema),
    ledger: {
      db: postgres.connect(ledgerSchema),
      heads,
      connectAfresh: () => postgres.connect(ledgerSchema),
      readStoredHead: async () => ((await postgres.hasTables()) ? readStoredHead(heads) : []),
      findFault: async () => ((await postgres.hasTables()) ? undefined : 'its tables are gone'),
    },
    copies: storeCopiesInPostgres(postgres, copyLimitBytes),
    notifications: postgres.notifications,
    exists: () => postgres.hasTables().catch(refuse),
    open() {
      postgres.listen();
      return postgres.migrate().catch(refuse);
    },
    close: () => postgres.close(),
  };
}
