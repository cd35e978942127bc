import type { Settings } from '../config/settings.ts';
import { AccessStore } from './access/access-store.ts';
import { schema as accessSchema } from './access/schema.ts';
import { CopyStore } from './copies/copies.ts';
import { HistoryStore } from './history/history-store.ts';
import { schema as historySchema } from './history/schema.ts';
import { JobSetStore } from './job-sets/job-sets.ts';
import { PlanStore } from './job-sets/plans.ts';
import { ScanStore } from './job-sets/scans.ts';
import { schema as jobSetSchema, type Tables as JobSetTables } from './job-sets/schema.ts';
import { leaseSchema, LeaseStore } from './leases/leases.ts';
import { LedgerStore } from './ledger/ledger.ts';
import { AlertStore } from './on-call/alert-store.ts';
import { MuteStore } from './on-call/mute-store.ts';
import { NoteStore } from './on-call/note-store.ts';
import { type OnCallTables, schema as onCallSchema } from './on-call/schema.ts';
import { resultSchema, ResultStore } from './results/results.ts';
import { RunStore } from './runs/run-store.ts';
import { schema as runSchema } from './runs/schema.ts';
import { inDataFolder, inPostgres } from './storage.ts';

export type Stores = ReturnType<typeof createStores>;

/** All that the product keeps. Nothing outside this folder knows SQL or a file's name. */
export function createStores({ dataDir, database, undo }: Settings) {
  const storage = database ? inPostgres(database, undo.limitBytes) : inDataFolder(dataDir, undo.limitBytes);
  const { connect, notifications, where, exists, open, close } = storage;
  const jobSets = connect<JobSetTables>(jobSetSchema);
  const onCall = connect<OnCallTables>(onCallSchema);
  return {
    access: new AccessStore(connect(accessSchema)),
    history: new HistoryStore(connect(historySchema)),
    ledger: new LedgerStore(storage.ledger),
    leases: new LeaseStore(connect(leaseSchema), notifications, !database),
    plans: new PlanStore(jobSets),
    jobSets: new JobSetStore(jobSets),
    scans: new ScanStore(jobSets),
    results: new ResultStore(connect(resultSchema)),
    runs: new RunStore(connect(runSchema)),
    copies: new CopyStore(storage.copies, undo.keptMs),
    alerts: new AlertStore(onCall),
    mutes: new MuteStore(onCall),
    notes: new NoteStore(onCall),
    notifications,
    where,
    exists,
    open,
    close,
  };
}
