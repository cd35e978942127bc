import type { Head, ReportQuery } from '@queue-inspector/shared/contracts';
import type { Settings } from './config/settings.ts';
import { Copies } from './storage/copies/copies.ts';
import { createCauseSampler } from './services/history/cause-sampling.ts';
import { History } from './services/history/history.ts';
import { Recorder } from './services/history/recorder.ts';
import { Ledger } from './services/ledger/ledger.ts';
import { QueueRegistry } from './services/queues/registry.ts';
import { createJobExtras } from './services/jobs/extras.ts';
import { createQueueDetails } from './services/queues/details.ts';
import { createSchedules } from './services/schedules/schedules.ts';
import { createWorkers } from './services/workers/workers.ts';
import { Jobs } from './services/jobs/jobs.ts';
import { Sampler } from './services/sampling/sampler.ts';
import type { Log } from './lib/log.ts';
import { Operations } from './features/commands/operations.ts';
import type { Caller } from './features/commands/checks.ts';
import { examine } from './features/doctor/examine.ts';
import { buildReport } from './features/reports/report.ts';
import { revealer } from './features/reveal/reveal.ts';
import { FrozenSets } from './storage/job-sets/job-sets.ts';
import { Scans } from './features/scans/scans.ts';
import { createStores } from './storage/stores.ts';
import { Webhook } from './features/alerts/webhook.ts';
import { Access } from './services/auth/access.ts';
import { Administration } from './services/auth/administration.ts';
import { PasswordCheck } from './services/auth/password-check.ts';
import { Pauses } from './services/verdicts/pauses.ts';

export type Inspector = ReturnType<typeof createInspector>;

/** All that the product does, for any edge to expose. Redis is first contacted when something is asked. */
export function createInspector(settings: Settings, log: Log) {
  const stores = createStores(settings);
  const access = new Access(stores.access, settings.signIn);
  const ledger = new Ledger(settings.dataDir, log);
  const sets = new FrozenSets(settings.dataDir);
  const registry = new QueueRegistry(settings, log);
  const history = new History(stores.history, registry, ledger.audit, settings.historyMs);
  const recorder = new Recorder(stores.history, ledger.audit, settings.historyMs);
  const sampler = new Sampler(registry, new Pauses(ledger.audit, stores.history), log);
  const scans = new Scans(settings.dataDir, { registry, sampler, recorder, log });
  const copies = new Copies(settings);
  const { audit } = ledger;
  const operations = new Operations({ settings, registry, sampler, ledger, audit, sets, scans, copies, log });

  return {
    access,
    passwords: new PasswordCheck(stores.access),
    administration: new Administration(stores.access, access, ledger),
    registry,
    sampler,
    operations,
    jobs: new Jobs(registry, audit, log),
    scans,
    audit,
    verifyLedger: (head?: Head) => ledger.verify(head),
    jobExtras: createJobExtras(registry),
    queueDetails: createQueueDetails(registry),
    workers: createWorkers({ registry, log }),
    schedules: createSchedules({ registry, audit, log }),
    history,
    buildReport: (caller: Caller, query: ReportQuery) =>
      buildReport({ history, audit, operations }, caller, query),
    examine: () => examine(settings.dataDir, stores, registry),
    reveal: revealer(registry, ledger),
    /** For a process that stays up. */
    keepHistory() {
      sampler.listen((snapshot) => recorder.record(snapshot));
      sampler.listen(createCauseSampler(registry, recorder));
    },
    /** Posts to the webhook, if there is one. Its messages link to `consoleUrl`. */
    sendAlerts(consoleUrl: string) {
      const webhook = settings.webhookUrl && new Webhook({ url: settings.webhookUrl, consoleUrl }, log);
      if (webhook) sampler.listen((snapshot) => webhook.observe(snapshot));
    },
    async close() {
      sampler.close();
      await operations.close();
      await scans.close();
      registry.close();
      sets.close();
      await recorder.close();
      ledger.close();
      await stores.close();
    },
  };
}
