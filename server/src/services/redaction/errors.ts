import {
  type Contents,
  type JobError,
  type QueueAddress,
  type Reader,
  type Scheduler,
} from '@queue-inspector/shared/adapters';
import { LRUCache } from 'lru-cache';
import { toSignature } from '../causes/signature.ts';
import { shorten } from '../causes/reason.ts';
import { readContents } from './contents.ts';
import { maskAnyError } from './large-jobs.ts';
import type { Redactor } from './redactor.ts';

export const BYTES_PER_LOOK_UP = 20_000;
/** Scripts cut an error at about this length. */
export const CUT_BYTES = 1990;

/** An error that is missing or cut says nothing of the next job's. */
const kindIn = ({ id, error }: JobError) =>
  error === '' || Buffer.byteLength(error) >= CUT_BYTES ? `${id} ${error}` : toSignature(error).key;

/** A piece of a string holds the whole of it in memory, and a copy does not. */
const toKept = (masked: string) => structuredClone(shorten(masked, CUT_BYTES));

/**
 * Masks errors that come without their payloads, and of which only patterns are shown. The first job with
 * each kind of error is read. Its error then stands for them all, since they differ in nothing that shows.
 */
export class ErrorMasker {
  readonly #reader: Reader;
  readonly #redactor: Redactor;
  readonly #scheduler: Scheduler;
  readonly #byKind = new LRUCache<string, string>({ max: 5000 });

  constructor(reader: Reader, redactor: Redactor, scheduler: Scheduler) {
    this.#scheduler = scheduler;
    this.#reader = reader;
    this.#redactor = redactor;
  }

  /** Returns the masked text of each. */
  async mask(queue: QueueAddress, errors: JobError[]): Promise<string[]> {
    const keyed = errors.map((each) => [`${queue.identity} ${kindIn(each)}`, each] as const);
    const unknown = [...new Map(keyed.filter(([key]) => !this.#byKind.has(key)))];
    const allowed = this.#scheduler.spend('error-masking', 0) > 0 ? unknown : [];

    const reads = readContents(this.#reader, queue, allowed, ([, { id, version }]) => ({ id, version }));
    for await (const [[key, { error, version }], contents] of reads) {
      // Without a version, a job that is not found has been deleted, payload and all. With one, it may only have moved.
      if (contents || version === undefined) this.#byKind.set(key, await this.#maskWith(contents, error));
      if (
        this.#scheduler.spend('error-masking', 1 + (contents?.payload?.length ?? 0) / BYTES_PER_LOOK_UP) < 0
      )
        break;
    }
    return keyed.map(([key, { error }]) => this.#byKind.get(key) ?? this.#unchecked(error));
  }

  async #maskWith(contents: Contents | null, error: string): Promise<string> {
    if (!contents) return toKept(this.#redactor.maskWithoutJob(error));
    const whole = contents.error.startsWith(error.slice(0, -1)) ? contents.error : error;
    return toKept(await maskAnyError(this.#redactor, { ...contents, error: whole }));
  }

  #unchecked(error: string): string {
    return this.#redactor.maskUnchecked(toKept(this.#redactor.maskWithoutJob(error)));
  }
}
