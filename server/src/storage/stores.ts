import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../config/settings.ts';
import { AccessStore } from './access/access-store.ts';
import { type AccessTables, schema as accessSchema } from './access/schema.ts';
import { CopyStore } from './copies/copies.ts';
import { HistoryStore } from './history/history-store.ts';
import { type HistoryTables, schema as historySchema } from './history/schema.ts';
import { JobSetStore } from './job-sets/job-sets.ts';
import { PlanStore } from './job-sets/plans.ts';
import { ScanStore } from './job-sets/scans.ts';
import { schema as jobSetSchema, type Tables as JobSetTables } from './job-sets/schema.ts';
import { leaseSchema, LeaseStore, type LeaseTables } from './leases/leases.ts';
import { LedgerStore } from './ledger/ledger.ts';
import { AlertStore } from './on-call/alert-store.ts';
import { MuteStore } from './on-call/mute-store.ts';
import { NoteStore } from './on-call/note-store.ts';
import { type OnCallTables, schema as onCallSchema } from './on-call/schema.ts';
import { resultSchema, ResultStore, type ResultTables } from './results/results.ts';
import { RunStore } from './runs/run-store.ts';
import { type RunTables, schema as runSchema } from './runs/schema.ts';
import { createQueryBuilder } from './sqlite/query-builder.ts';

/** All that the product keeps. Nothing outside this folder knows SQL or a file's name. */
export interface Stores {
  access: AccessStore;
  history: HistoryStore;
  ledger: LedgerStore;
  leases: LeaseStore;
  plans: PlanStore;
  jobSets: JobSetStore;
  scans: ScanStore;
  results: ResultStore;
  runs: RunStore;
  copies: CopyStore;
  alerts: AlertStore;
  mutes: MuteStore;
  notes: NoteStore;
  /** Opens and migrates every store now, which otherwise each does on its first use. */
  open(): Promise<void>;
  close(): Promise<void>;
}

/** Whether the stores have ever been opened. Creates nothing. */
export const hasStores = ({ dataDir }: Settings) => existsSync(join(dataDir, accessSchema.file));

/** SQLite files in the data folder. */
export function createStores(settings: Settings): Stores {
  const { dataDir } = settings;
  const access = createQueryBuilder<AccessTables>(dataDir, accessSchema);
  const history = createQueryBuilder<HistoryTables>(dataDir, historySchema);
  const leases = createQueryBuilder<LeaseTables>(dataDir, leaseSchema);
  const jobSets = createQueryBuilder<JobSetTables>(dataDir, jobSetSchema);
  const results = createQueryBuilder<ResultTables>(dataDir, resultSchema);
  const runs = createQueryBuilder<RunTables>(dataDir, runSchema);
  const onCall = createQueryBuilder<OnCallTables>(dataDir, onCallSchema);
  const files = [access, history, leases, jobSets, results, runs, onCall];
  const [ledger, copies] = [new LedgerStore(dataDir), new CopyStore(settings)];
  return {
    access: new AccessStore(access),
    history: new HistoryStore(history),
    ledger,
    leases: new LeaseStore(leases),
    plans: new PlanStore(jobSets),
    jobSets: new JobSetStore(jobSets),
    scans: new ScanStore(jobSets),
    results: new ResultStore(results),
    runs: new RunStore(runs),
    copies,
    alerts: new AlertStore(onCall),
    mutes: new MuteStore(onCall),
    notes: new NoteStore(onCall),
    async open() {
      await ledger.reader.readHead();
      for (const file of files) await file.connection().execute(async () => {});
      await copies.open();
    },
    async close() {
      for (const file of files) await file.destroy();
      await ledger.close();
    },
  };
}
