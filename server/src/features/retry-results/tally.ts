import type { Fate, FateReport } from '@queue-inspector/shared/adapters';
import type { Results } from '@queue-inspector/shared/contracts';
import { kindOf } from '../../services/causes/kinds.ts';
import { patternOf } from '../../services/causes/pattern.ts';
import { summarize } from '../../services/causes/summary.ts';

const ERRORS_SHOWN = 5;
const ERRORS_KEPT = 200;

type Errors = Record<string, Results['errors'][number]>;

/** The jobs that need no more following. */
export interface Ended extends Pick<Results, 'succeeded' | 'discarded' | 'gone'> {
  /** By their patterns. */
  errors: Errors;
}

export const hasEnded = (fate: Fate) => fate === 'succeeded' || fate === 'discarded' || fate === 'gone';
export const hasFailed = (fate: Fate) => fate === 'retrying' || fate === 'failed' || fate === 'discarded';

function addError(errors: Errors, pattern: string): void {
  // The prefix keeps an error's text from naming a property of every object.
  const known = errors[`:${pattern}`];
  errors[`:${pattern}`] = { pattern, count: (known?.count ?? 0) + 1 };
  if (known || Object.keys(errors).length <= ERRORS_KEPT) return;
  const causes = summarize(Object.values(errors)).slice(0, ERRORS_KEPT / 2);
  for (const key of Object.keys(errors)) delete errors[key];
  for (const cause of causes) errors[`:${cause.pattern}`] = cause;
}

/** Counts what has become of one retry's jobs, and remembers by id only those that may still move. */
export class Tally {
  /** A job that has failed for good stays here, since its library may yet trim it. */
  readonly open = new Map<string, Fate>();
  readonly ended: Ended;
  readonly #errors = new Map<string, string>();

  constructor(ended: Ended = { succeeded: 0, discarded: 0, gone: 0, errors: {} }) {
    this.ended = ended;
  }

  add({ id, fate, error }: FateReport): void {
    if (error) this.#errors.set(id, patternOf(kindOf(error).tokens));
    if (!hasEnded(fate)) return void this.open.set(id, fate);
    const pattern = this.#errors.get(id);
    if (pattern && fate === 'discarded') addError(this.ended.errors, pattern);
    this.ended[fate] += 1;
    this.open.delete(id);
    this.#errors.delete(id);
  }

  count(): Pick<
    Results,
    'succeeded' | 'failedAgain' | 'retrying' | 'discarded' | 'pending' | 'gone' | 'errors'
  > {
    const { succeeded, discarded, gone } = this.ended;
    const errors = structuredClone(this.ended.errors);
    const counts = { succeeded, failedAgain: discarded, retrying: 0, discarded, pending: 0, gone };
    for (const [id, fate] of this.open) {
      counts[hasFailed(fate) ? 'failedAgain' : 'pending'] += 1;
      if (fate === 'retrying') counts.retrying += 1;
      const pattern = hasFailed(fate) && this.#errors.get(id);
      if (pattern) addError(errors, pattern);
    }
    return { ...counts, errors: summarize(Object.values(errors)).slice(0, ERRORS_SHOWN) };
  }
}
