import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Damage, Head, Verification } from '@queue-inspector/shared/contracts';
import { emptyHead, hashStep } from '../../storage/ledger/chain.ts';
import type { LedgerStore } from '../../storage/ledger/ledger.ts';
import { isDamagedFile, type RawLedger, type RawStep } from '../../storage/ledger/raw-ledger.ts';
import type { LongQuery } from '../tasks/shared-queries.ts';

const SLICE_MS = 10;

/** Walks the chain as it stood at the start, and holds it against the kept heads and a given one. */
export class Verifier implements LongQuery<Verification> {
  readonly steps: AsyncIterable<number>;
  readonly #raw: RawLedger;
  readonly #given: Head | undefined;
  readonly #checkedAt = Date.now();
  #expected: Head[] = [];
  #status: Verification['status'] = 'checking';
  #damage: Damage | undefined;
  /** How far it is sound. */
  #head = emptyHead;
  #entries = 0;

  constructor(store: LedgerStore, given?: Head) {
    this.#raw = store.openRaw();
    this.#given = given;
    this.steps = this.#run(store);
  }

  answer(): Verification {
    const [status, entries, head, damage] = [this.#status, this.#entries, this.#head, this.#damage ?? null];
    return { status, entries, head, damage, checkedAt: this.#checkedAt };
  }

  async *#run(store: LedgerStore): AsyncGenerator<number> {
    const unreadable = (step: number | null, what: string): Damage => {
      return { kind: 'unreadable', step, entry: null, message: `The file ${what}.` };
    };
    try {
      // Read before the ledger is, or a later write would look like a lost one.
      this.#expected = [this.#given ?? [], await store.readKeptHeads()].flat();
      const fault = await store.findFault();
      this.#damage = fault ? unreadable(null, fault) : yield* this.#findDamage();
    } catch (error) {
      if (!isDamagedFile(error)) throw error;
      const { seq } = this.#head;
      this.#damage = unreadable(seq + 1, `cannot be read after step ${seq}: ${error.message}`);
    } finally {
      await this.#raw.close();
    }
    this.#status = this.#damage ? 'damaged' : 'intact';
  }

  async *#findDamage(): AsyncGenerator<number, Damage | undefined> {
    const ranges = await this.#raw.readRanges();
    const lastStep = ranges.steps[1] ?? 0;
    let damage = (await this.#findStrayRow('steps', ranges.steps, lastStep)) ?? this.#checkExpected();
    let pauseAt = 0;
    while (!damage && this.#head.seq < lastStep) {
      const rows = await this.#raw.readSteps(this.#head.seq, lastStep);
      // The last step was there at the start.
      if (rows.length === 0) return this.#describeCutOff(lastStep);
      for (const row of rows) {
        damage = (await this.#checkStep(row)) ?? this.#checkExpected();
        if (damage) break;
        if (performance.now() < pauseAt) continue;
        yield this.#head.seq / lastStep;
        pauseAt = await nextTurn().then(() => performance.now() + SLICE_MS);
      }
    }
    const reach = Math.max(0, ...this.#expected.map(({ seq }) => seq));
    return (
      damage ??
      (reach > this.#head.seq ? this.#describeCutOff(reach) : undefined) ??
      (await this.#findStrayEntry(ranges.operations)) ??
      (await this.#findStrayRow('operations_by_job', ranges.operations_by_job, lastStep))
    );
  }

  async #checkStep({ step, entry }: RawStep): Promise<Damage | undefined> {
    const { seq, hash, operation } = step;
    const due = this.#head.seq + 1;
    if (seq !== due) {
      const number = Math.min(step.prior_operation, this.#entries + 1);
      const gap = seq - due > 1 ? `steps ${due} to ${seq - 1} are gone` : `step ${due} is gone`;
      return this.#blame('missing', due, number, `is missing in whole or in part: ${gap}`);
    }
    if (!entry) return this.#blame('missing', seq, operation, `is missing, though step ${seq} is part of it`);
    if (hash !== hashStep(this.#head.hash, step, entry))
      return this.#blame('changed', seq, operation, `was changed: step ${seq} does not match its hash`);
    if (operation > this.#entries + 1)
      return this.#blame('inserted', seq, this.#entries + 1, 'is not in the chain');
    if (!(await this.#raw.matchesIndex(step)))
      return this.#blame('changed', seq, operation, `was changed: the job index does not match step ${seq}`);

    this.#head = { seq, hash };
    this.#entries = Math.max(this.#entries, operation);
    return undefined;
  }

  #checkExpected(): Damage | undefined {
    const { seq, hash } = this.#head;
    const lost = this.#expected.find((head) => head.seq === seq && head.hash !== hash);
    if (!lost) return undefined;
    const message =
      lost === this.#given
        ? `Step ${seq} does not have the given hash: the ledger was rewritten at or before it, or the head is another ledger’s.`
        : `Step ${seq} is not the one that was written: the ledger was cut off or rewritten at or before it.`;
    return { kind: 'rewritten', step: seq, entry: null, message };
  }

  #describeCutOff(reach: number): Damage {
    const { seq } = this.#head;
    const message = `The end is cut off: the ledger stops at step ${seq}, with entry ${this.#entries}, but once reached step ${reach}.`;
    return { kind: 'cut_off', step: seq + 1, entry: null, message };
  }

  // The walk meets every row numbered from 1 to the last, so any other is outside the chain.

  async #findStrayEntry(ends: number[]): Promise<Damage | undefined> {
    const stray = ends.find((seq) => seq < 1 || seq > this.#entries);
    if (stray === undefined) return undefined;
    const first = await this.#raw.findEntryFrom(Math.min(stray, this.#entries + 1));
    const fault = 'is not in the chain: it was inserted, or its steps are gone';
    return this.#blame('inserted', null, first?.seq ?? stray, fault);
  }

  async #findStrayRow(table: 'steps' | 'operations_by_job', ends: number[], lastStep: number) {
    const stray = ends.find((seq) => seq < 1 || seq > lastStep);
    if (stray === undefined) return undefined;
    const entry = (await this.#raw.findEntryOfStep(table, stray)) ?? 0;
    return this.#blame('inserted', stray, entry, `has a row in ${table} that is not in the chain`);
  }

  async #blame(kind: Damage['kind'], step: number | null, number: number, fault: string): Promise<Damage> {
    const found = await this.#raw.findEntryFrom(number);
    const id = found?.seq === number ? found.id : null;
    return { kind, step, entry: { number, id }, message: `Entry ${number}${id ? ` (${id})` : ''} ${fault}.` };
  }
}
