import { setMaxListeners } from 'node:events';
import type { ReportQuery } from '@queue-inspector/shared/contracts';
import type { Settings } from './config/settings.ts';
import { Alerts } from './features/alerts/alerts.ts';
import { Commands } from './features/commands/commands.ts';
import { examine } from './features/doctor/examine.ts';
import { keepHouse } from './features/housekeeping/housekeeping.ts';
import { readOpenWork } from './features/open-work/open-work.ts';
import { buildReport } from './features/reports/report.ts';
import { RetryResults } from './features/retry-results/retry-results.ts';
import { revealer } from './features/reveal/reveal.ts';
import { Scans } from './features/scans/scans.ts';
import type { Log } from './lib/log.ts';
import { AccessRecord } from './services/auth/access-record.ts';
import { Access } from './services/auth/access.ts';
import { Administration } from './services/auth/administration.ts';
import { PasswordCheck } from './services/auth/password-check.ts';
import { createCauseSampler } from './services/history/cause-sampling.ts';
import { History } from './services/history/history.ts';
import { Recorder } from './services/history/recorder.ts';
import { JobTypes } from './services/job-types/job-types.ts';
import { listRecentTypes } from './services/job-types/recent.ts';
import { Slowdowns } from './services/job-types/slowdowns.ts';
import { createJobExtras } from './services/jobs/extras.ts';
import { Jobs } from './services/jobs/jobs.ts';
import { LedgerChecks } from './services/ledger/checks.ts';
import { Ledger } from './services/ledger/ledger.ts';
import { Markers } from './services/markers/markers.ts';
import { Memory } from './services/memory/memory.ts';
import { Mutes } from './services/mutes/mutes.ts';
import { Notes } from './services/notes/notes.ts';
import type { Caller } from './services/permissions/caller.ts';
import type { Scope } from './services/permissions/scope.ts';
import { createQueueDetails } from './services/queues/details.ts';
import { QueueRegistry } from './services/queues/registry.ts';
import { RememberedQueues } from './services/queues/remembered.ts';
import { RunRecorder } from './services/runs/recorder.ts';
import { Retention } from './services/runs/retention.ts';
import { Sampler } from './services/sampling/sampler.ts';
import { createSchedules } from './services/schedules/schedules.ts';
import { Tasks } from './services/tasks/tasks.ts';
import { Trails } from './services/trails/trails.ts';
import { Pauses } from './services/verdicts/pauses.ts';
import { createWorkers } from './services/workers/workers.ts';
import { createStores } from './storage/stores.ts';

export type Inspector = ReturnType<typeof createInspector>;

/** Builds all that the product does, for any edge to expose. It opens no file, socket or timer until asked. */
export function createInspector(settings: Settings, log: Log) {
  const stores = createStores(settings);
  const tasks = new Tasks(stores.leases);
  const ledger = new Ledger(stores.ledger, tasks, log);
  const { audit } = ledger;
  const access = new Access(stores.access, settings.signIn);
  const registry = new QueueRegistry(settings, log);
  const remembered = new RememberedQueues(stores.history.connections, registry.connections, settings);
  const markers = new Markers(stores.history, registry, settings.historyMs);
  const history = new History(
    stores.history,
    registry,
    audit,
    { markers, notes: stores.notes },
    settings.historyMs,
  );
  const recorder = new Recorder(stores.history, audit, settings.historyMs);
  const slowdowns = new Slowdowns(stores.runs);
  const pauses = new Pauses(audit, stores.history);
  const mutes = new Mutes(stores.mutes, registry, ledger);
  const sampler = new Sampler(
    registry,
    {
      norms: settings.queues,
      restMs: settings.restMs,
      pauses,
      mutes,
      findSlowdown: (id) => slowdowns.find(id),
    },
    stores.notifications,
    log,
  );
  const runRecorder = new RunRecorder({
    registry,
    stores,
    tasks,
    retention: new Retention(stores.runs, settings),
    log,
  });
  const trails = new Trails({ settings, stores, registry, runRecorder });
  const jobTypes = new JobTypes({ stores, registry, history, markers, runRecorder, slowdowns });

  const services = { settings, stores, tasks, ledger, audit, registry, sampler, recorder, trails, log };
  const memory = new Memory(services);
  const scans = new Scans(services);
  const retryResults = new RetryResults(services);
  const context = { ...services, scans, retryResults, pauses };
  const commands = new Commands(context);
  const alerts = new Alerts({ ...services, runRecorder });

  const closing = new AbortController();
  // Every chore waits on it.
  setMaxListeners(0, closing.signal);
  let housekeeping: Promise<void> | undefined;
  let alerting: Promise<void> | undefined;
  let recording: Promise<void> | undefined;
  const startHousekeeping = () => void (housekeeping ??= keepHouse(context, closing.signal));
  /** Ends each running operation after its batch in flight. */
  const stopOperations = () => tasks.close(['action', 'sweep']);

  return {
    storage: { where: stores.where, exists: stores.exists },
    access,
    accessRecord: new AccessRecord(stores.access, ledger, log),
    passwords: new PasswordCheck(stores.access),
    administration: new Administration(stores.access, access, ledger),
    registry,
    sampler,
    commands,
    retryResults,
    jobs: new Jobs(services),
    scans,
    ledger,
    audit,
    ledgerChecks: new LedgerChecks(stores.ledger, tasks),
    jobExtras: createJobExtras(registry),
    queueDetails: createQueueDetails(registry),
    workers: createWorkers(services),
    schedules: createSchedules(services),
    history,
    jobTypes,
    listRecentTypes: (scope: Scope) => listRecentTypes(stores.runs, registry, scope),
    markers,
    alerts,
    mutes,
    notes: new Notes(stores.notes, history),
    readOpenWork: (caller: Caller) => readOpenWork(caller, { ...context, commands, alerts, mutes }),
    trails,
    memory,
    buildReport: (caller: Caller, query: ReportQuery) =>
      buildReport({ history, audit, retryResults, jobTypes, trails, memory }, caller, query),
    examine: () => examine(settings, stores, registry),
    reveal: revealer(registry, ledger, settings),

    /** Opens the stores, recovers what a process has left behind, and keeps them in order. */
    async start() {
      await stores.open();
      await ledger.keepHead(await audit.head());
      await remembered.restore();
      startHousekeeping();
    },
    /** For a process that goes on although `start` has failed. */
    keepHouse: startHousekeeping,
    /** For a process that stays up. */
    keepHistory() {
      recording ??= runRecorder.keepRecording(closing.signal);
      const sampleCauses = createCauseSampler(registry, recorder);
      sampler.listen((snapshot) => slowdowns.observe(snapshot));
      sampler.listen(async (snapshot) => {
        const own = await runRecorder.selectOwn(snapshot);
        await Promise.all([
          recorder.record(own),
          sampleCauses(own),
          memory.observe(own),
          remembered.keep((each) => runRecorder.isRecording(each)),
        ]);
      });
    },
    /** For a process that does not: records what Redis still tells of a queue's runs. */
    recordOnce: (queueId: string) => runRecorder.recordOnce(queueId),
    /** Needs `keepHistory`. Its messages link to `consoleUrl`. */
    sendAlerts(consoleUrl: string) {
      alerting ??= alerts.keepAlerting(consoleUrl, closing.signal);
    },
    stopOperations,
    close: async () => {
      closing.abort();
      sampler.close();
      // Operations first, since a retry needs its jobs to be followed until it has stopped.
      await stopOperations();
      await Promise.all([tasks.close(), housekeeping, recording, alerting]);
      registry.close();
      await recorder.close();
      await stores.close();
    },
  };
}
