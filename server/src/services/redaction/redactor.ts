import type { Contents } from '@queue-inspector/shared/adapters';
import { LRUCache } from 'lru-cache';
import { JobMask, type Policy } from './job-mask.ts';
import { pathMatcher } from './paths.ts';
import { proseSearcher } from './prose.ts';
import type { RedactionSettings } from '../../config/redaction.ts';
import { Rules } from './rules.ts';
import { mayHoldShape } from './shapes.ts';
import { maskUncommon } from './unchecked.ts';

const QUOTED_KEPT = 1000;
const SHORTEST_QUOTED = 8;

/** Masks secrets by key, by path, by shape and by recurrence within a job. */
export class Redactor {
  readonly settings: RedactionSettings;
  readonly #policy: Policy;
  /** Secrets that errors have quoted lately, for the errors of jobs that have been deleted since. */
  readonly #quoted = new LRUCache<string, true>({ max: QUOTED_KEPT });

  constructor(settings: RedactionSettings) {
    const { keys, paths } = (this.settings = settings);
    const rules = new Rules(keys);
    this.#policy = {
      isOff: keys.length + paths.length === 0,
      rules,
      hasPaths: paths.length > 0,
      isSecretPath: pathMatcher(paths),
      searchProse: proseSearcher(rules),
    };
  }

  get isOff(): boolean {
    return this.#policy.isOff;
  }

  /** Quick, and true of nearly every error that has no secret of its own. */
  isPlain(text: string): boolean {
    return !this.#policy.rules.mayApplyTo(text) && !mayHoldShape(text);
  }

  /** Runs `apply` over a job's parts, and again if an earlier part repeats a later one's secret. */
  mask<Result>(name: string, apply: (mask: JobMask) => Result): Result {
    const mask = new JobMask(this.#policy, name);
    const result = apply(mask);
    return mask.hasMissed ? apply(mask) : result;
  }

  /** A mask that knows the secrets of a job's payload and error. Those that the error quotes are remembered. */
  learn({ name, payload, error }: Contents): JobMask {
    const mask = new JobMask(this.#policy, name);
    if (payload) mask.bytes(payload);
    for (const { from, to } of mask.secrets.findIn(error).slice(0, 10))
      if (to - from >= SHORTEST_QUOTED) this.#quoted.set(structuredClone(error.slice(from, to)), true);
    mask.text(error);
    return mask;
  }

  listQuoted(): string[] {
    return [...this.#quoted.keys()];
  }

  noteQuoted(secrets: string[]): void {
    for (const secret of secrets) this.#quoted.set(secret, true);
  }

  /** Masks a job in place. Without its payload, its error may still quote a secret. */
  maskScanned<Job extends Contents>(job: Job): Job {
    const { name, error, payload } = job;
    if (payload || !this.isPlain(error))
      this.mask(name, (mask) => {
        job.payload = payload && mask.bytes(payload);
        job.error = mask.text(error);
      });
    if (payload === null) job.error = this.maskUnchecked(job.error);
    if (payload === undefined && error !== '' && !this.isOff) job.isErrorUnchecked = true;
    return job;
  }

  /** For an error whose job is gone. */
  maskWithoutJob(error: string): string {
    return this.mask('', (mask) => {
      for (const secret of this.#quoted.keys()) if (error.includes(secret)) mask.secrets.add(secret);
      return mask.text(error);
    });
  }

  /** For the whole error of a job that has been read. */
  maskError(contents: Contents, error = contents.error): string {
    const masked = this.learn(contents).text(error);
    return contents.payload === null ? this.maskUnchecked(masked) : masked;
  }

  /** For an error whose job's payload cannot be read. */
  maskUnchecked(error: string): string {
    return this.isOff ? error : maskUncommon(error);
  }
}
