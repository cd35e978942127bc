import type { QueueAddress, Reader, Run, Scheduler } from '@queue-inspector/shared/adapters';
import { LRUCache } from 'lru-cache';
import { formatPattern } from '../causes/pattern.ts';
import { shorten } from '../causes/reason.ts';
import { toSignature } from '../causes/signature.ts';
import { readContents } from './contents.ts';
import { BYTES_PER_LOOK_UP, CUT_BYTES } from './errors.ts';
import { maskAnyError } from './large-jobs.ts';
import type { Redactor } from './redactor.ts';
import { maskUncommon } from './unchecked.ts';

type Failure = Run & { error: string };

const hasError = (run: Run): run is Failure => run.error !== undefined;

/** Masks the errors of runs, each of which is stored and shown. Many of their jobs are gone by now. */
export class RunMasker {
  readonly #reader: Reader;
  readonly #redactor: Redactor;
  readonly #scheduler: Scheduler;
  /** Whether errors of a kind have quoted a secret of their payload. */
  readonly #quotesSecrets = new LRUCache<string, boolean>({ maxSize: 5000, sizeCalculation: () => 1 });

  constructor(reader: Reader, redactor: Redactor, scheduler: Scheduler) {
    this.#reader = reader;
    this.#redactor = redactor;
    this.#scheduler = scheduler;
  }

  /** Changes the runs in place. */
  async mask(queue: QueueAddress, runs: Run[]): Promise<void> {
    if (this.#redactor.isOff) return;
    const toKind = ({ name, error }: Failure) => `${queue.identity} ${name} ${toSignature(error).key}`;
    const unchecked = new Set(runs.filter(hasError));
    // If Redis fails meanwhile, the rest are masked as those that are gone.
    await this.#check(queue, unchecked, toKind).catch(() => {});

    for (const run of unchecked) {
      const masked = this.#redactor.maskWithoutJob(run.error);
      // What its pattern shows is on the queue's card anyway.
      const pattern = formatPattern(toSignature(masked).tokens);
      run.error = this.#quotesSecrets.get(toKind(run)) === false ? masked : maskUncommon(masked, pattern);
    }
  }

  /** Masks those whose jobs can be read within the budget, and takes them out of the set. */
  async #check(
    queue: QueueAddress,
    unchecked: Set<Failure>,
    toKind: (run: Failure) => string,
  ): Promise<void> {
    const spend = (entries: number) => this.#scheduler.spend('trail-masking', entries) > 0;
    const stored = [...unchecked].filter(({ fate }) => fate !== 'discarded');
    if (stored.length === 0 || !spend(0)) return;
    for await (const [run, contents] of readContents(this.#reader, queue, stored, ({ id, version }) => ({
      id,
      version,
    }))) {
      if (contents?.payload) {
        const [kind, alone] = [toKind(run), this.#redactor.mask('', (mask) => mask.text(run.error))];
        // A cut may have gone through a secret, which only the whole error shows.
        const isCut =
          Buffer.byteLength(run.error) >= CUT_BYTES && contents.error.startsWith(run.error.slice(0, -1));
        const error = isCut ? contents.error : run.error;
        run.error = structuredClone(shorten(await maskAnyError(this.#redactor, contents, error), CUT_BYTES));
        this.#quotesSecrets.set(kind, this.#quotesSecrets.get(kind) === true || run.error !== alone);
        unchecked.delete(run);
      }
      if (!spend(1 + (contents?.payload?.length ?? 0) / BYTES_PER_LOOK_UP)) return;
    }
  }
}
