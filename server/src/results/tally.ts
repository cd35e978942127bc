import type { Fate, FateReport } from '@queue-inspector/shared/adapters';
import type { Results } from '@queue-inspector/shared/contracts';
import { type Kind, kindOf } from '../causes/kinds.ts';

const ERRORS_SHOWN = 5;
const ERRORS_KEPT = 100;

type Errors = Record<string, Results['errors'][number]>;

/** The jobs that need no more following. */
export interface Ended extends Pick<Results, 'succeeded' | 'discarded' | 'gone'> {
  /** By a cause's key. */
  errors: Errors;
}

export const hasEnded = (fate: Fate) => fate === 'succeeded' || fate === 'discarded' || fate === 'gone';
export const hasFailed = (fate: Fate) => fate === 'retrying' || fate === 'failed' || fate === 'discarded';

function addError(errors: Errors, { key, pattern }: Kind): void {
  // The prefix keeps an error's text from naming a property of every object.
  const known = errors[`:${key}`];
  if (known) known.count += 1;
  else if (Object.keys(errors).length < ERRORS_KEPT) errors[`:${key}`] = { pattern, count: 1 };
}

/** Counts what has become of one retry's jobs, and remembers by id only those that may still move. */
export class Tally {
  /** A job that has failed for good stays here, since its library may yet trim it. */
  readonly open = new Map<string, Fate>();
  readonly ended: Ended;
  readonly #errors = new Map<string, Kind>();

  constructor(ended: Ended = { succeeded: 0, discarded: 0, gone: 0, errors: {} }) {
    this.ended = ended;
  }

  add({ id, fate, error }: FateReport): void {
    if (error) this.#errors.set(id, kindOf(error));
    if (!hasEnded(fate)) return void this.open.set(id, fate);
    const kind = this.#errors.get(id);
    if (kind && fate === 'discarded') addError(this.ended.errors, kind);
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
      const kind = hasFailed(fate) && this.#errors.get(id);
      if (kind) addError(errors, kind);
    }
    const commonest = Object.values(errors).sort((a, b) => b.count - a.count);
    return { ...counts, errors: commonest.slice(0, ERRORS_SHOWN) };
  }
}
