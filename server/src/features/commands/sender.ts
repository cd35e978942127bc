import {
  type Candidate,
  type Change,
  type Scheduler,
  UncertainWrite,
} from '@queue-inspector/shared/adapters';
import type { Outcome } from '../../storage/ledger/steps.ts';
import type { BatchWrite } from './context.ts';

/** The most jobs offered to one script. A lost connection leaves those of each script in flight unknown. */
const JOBS_PER_WRITE = 100;

const applied: Outcome = { outcome: 'applied' };

export function toOutcome({ skip, detail }: Change): Outcome {
  if (skip) return { outcome: 'skipped', reason: skip };
  return detail ? { ...applied, detail } : applied;
}

/** How one sweep offers its jobs to scripts. */
export class Sender {
  /** How many a script was last seen to have time for. What it has no time for is sent in vain. */
  #offered = JOBS_PER_WRITE;
  readonly #write: BatchWrite;
  readonly #inFlight: number;
  readonly #pace: Scheduler['pace'];

  constructor(write: BatchWrite, inFlight = 1, pace: Scheduler['pace'] = (script) => script()) {
    this.#write = write;
    this.#pace = pace;
    this.#inFlight = inFlight;
  }

  /** Notes each outcome as it comes. After a failure nothing more is sent, and it throws once all have answered. */
  async send(state: string, jobs: Candidate[], outcomes: Map<Candidate, Outcome>): Promise<void> {
    const pending = [...jobs];
    let hasFailed = false;
    const sendInTurn = async () => {
      for (let some; (some = pending.splice(0, this.#offered)).length > 0;) {
        const offered = some;
        const write = async () => (hasFailed ? [] : this.#write(state, offered));
        const changes = await this.#pace(write).catch((error: unknown) => {
          if (error instanceof UncertainWrite)
            for (const job of offered) outcomes.set(job, { outcome: 'unknown' });
          hasFailed = true;
          throw error;
        });
        for (const [index, job] of offered.slice(0, changes.length).entries())
          outcomes.set(job, toOutcome(changes[index] ?? {}));
        if (hasFailed) return;
        pending.unshift(...offered.slice(changes.length));
        if (changes.length < offered.length || offered.length === this.#offered) this.#adjust(changes.length);
      }
    };
    const failure = (await Promise.allSettled(Array.from({ length: this.#inFlight }, sendInTurn))).find(
      (each) => each.status === 'rejected',
    );
    if (failure) throw failure.reason;
  }

  /** With several in flight, what one leaves goes after the others, so it is offered hardly more. */
  #adjust(taken: number): void {
    this.#offered = Math.min(taken + (this.#inFlight > 1 ? 1 : 10), JOBS_PER_WRITE);
  }
}
