import type { Contents } from '@queue-inspector/shared/adapters';
import { JobMask, type Policy } from './job-mask.ts';
import { pathMatcher } from './paths.ts';
import { proseSearcher } from './prose.ts';
import { type RedactionSettings, Rules } from './rules.ts';
import { mayHoldShape } from './shapes.ts';

/** Masks secrets by key, by path, by shape and by recurrence within a job. */
export class Redactor {
  readonly #policy: Policy;

  constructor({ keys, paths }: RedactionSettings) {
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

  /** A mask that knows the secrets of a job's payload and error. */
  learn({ name, payload, error }: Contents): JobMask {
    const mask = new JobMask(this.#policy, name);
    if (payload) mask.bytes(payload);
    mask.text(error);
    return mask;
  }
}
