import { formatHead, type Head, type Verification } from '@queue-inspector/shared/contracts';
import type { LedgerStore } from '../../storage/ledger/ledger.ts';
import { type Asking, SharedQueries } from '../tasks/shared-queries.ts';
import type { Tasks } from '../tasks/tasks.ts';
import { Verifier } from './verification.ts';

/** Checks the ledger as it is on disk now. Nothing here creates or changes a file. */
export class LedgerChecks {
  readonly #store: LedgerStore;
  readonly #queries: SharedQueries<Verification>;

  constructor(store: LedgerStore, tasks: Tasks) {
    this.#store = store;
    this.#queries = new SharedQueries(tasks, 'verification', 'once');
  }

  async hasLedger(): Promise<boolean> {
    return (await this.#store.findFault()) === undefined;
  }

  async hasKeptHead(): Promise<boolean> {
    return (await this.#store.readKeptHeads()).length > 0;
  }

  /** Holds the chain against the kept heads, and against one that the caller brings from the log or an export. */
  verify(given?: Head, asking: Asking = {}): Promise<Verification> {
    return this.#queries.ask(given ? formatHead(given) : '', () => new Verifier(this.#store, given), asking);
  }

  /** Finds an index that disagrees with its table. It blocks, so it is not for a server. */
  findCorruption(): Promise<string | undefined> {
    const raw = this.#store.openRaw();
    return raw.findCorruption().finally(() => raw.close());
  }
}
