import type { Settings } from './config/settings.ts';
import { Copies } from './copies/copies.ts';
import { Ledger } from './ledger/ledger.ts';
import { Catalog } from './live/catalog.ts';
import { Jobs } from './live/jobs.ts';
import { Sampler } from './live/sampler.ts';
import type { Log } from './log.ts';
import { Operations } from './operations/operations.ts';
import { FrozenSets } from './scans/frozen-sets.ts';
import { Scans } from './scans/scans.ts';

export type Core = ReturnType<typeof openCore>;

/** All that the product does, for any edge to expose. Redis is first contacted when something is asked. */
export function openCore(settings: Settings, log: Log) {
  const ledger = new Ledger(settings.dataDir);
  const sets = new FrozenSets(settings.dataDir);
  const catalog = new Catalog(settings, log);
  const sampler = new Sampler(catalog, log);
  const scans = new Scans(settings.dataDir, catalog, sampler, log);
  const copies = new Copies(settings);
  const { audit } = ledger;
  const operations = new Operations({ settings, catalog, sampler, ledger, audit, sets, scans, copies, log });

  return {
    catalog,
    sampler,
    operations,
    jobs: new Jobs(catalog, log),
    scans,
    audit,
    async close() {
      await operations.close();
      await scans.close();
      catalog.close();
      sets.close();
      ledger.close();
    },
  };
}
