import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Damage, Head } from '@queue-inspector/shared/contracts';
import type { Database } from '../../storage/sqlite/database.ts';
import { emptyHead, hashOf, OPERATION_COLUMNS, STEP_COLUMNS } from './chain.ts';

const SLICE_MS = 10;

type StepRow = [
  hash: string,
  indexedJobs: number,
  seq: number,
  operation: number,
  priorOperation: number,
  at: number,
  kind: string,
  status: string,
  tally: string,
  body: string,
];

interface Range {
  first: number | null;
  last: number | null;
}

const prepare = (db: Database) => ({
  stepsAfter: db
    .prepare<[number, number], StepRow>(
      `SELECT hash, (SELECT count(*) FROM operations_by_job WHERE step = seq), ${STEP_COLUMNS}
       FROM steps WHERE seq > ? AND seq <= ? ORDER BY seq`,
    )
    .raw(),
  operation: db.prepare<[number]>(`SELECT ${OPERATION_COLUMNS} FROM operations WHERE seq = ?`).raw(),
  batch: db.prepare<[object], { ids: number; found: number }>(
    `SELECT count(*) AS ids, count(job_id) AS found
     FROM (SELECT DISTINCT value FROM json_each(@body, '$.ids'))
     LEFT JOIN operations_by_job ON job_id = value AND operation = @operation AND step = @seq`,
  ),
});

/** Walks the chain as it stood at the start, in short slices that hold no lock between them. */
export class Walk {
  readonly #db: Database;
  readonly #given: Head | undefined;
  readonly #expected: Head[];
  #head = emptyHead;
  #entries = 0;

  constructor(db: Database, kept: Head[], given?: Head) {
    this.#db = db;
    this.#given = given;
    this.#expected = given ? [given, ...kept] : kept;
  }

  /** How far it is sound. */
  get reached() {
    return { entries: this.#entries, head: this.#head };
  }

  async *findDamage(): AsyncGenerator<number, Damage | undefined> {
    const { steps, operations, jobs } = this.#db.transaction(() => ({
      steps: this.#rangeOf('steps', 'seq'),
      operations: this.#rangeOf('operations', 'seq'),
      jobs: this.#rangeOf('operations_by_job', 'step'),
    }))();
    const lastStep = steps.last ?? 0;
    const statements = prepare(this.#db);

    let damage = this.#strayIn('steps', steps, lastStep) ?? this.#checkExpected();
    while (!damage && this.#head.seq < lastStep) {
      damage = this.#checkSlice(statements, lastStep);
      yield this.#head.seq / lastStep;
      await nextTurn();
    }
    return (
      damage ??
      this.#checkTail() ??
      this.#strayIn('operations', operations, this.#entries) ??
      this.#strayIn('operations_by_job', jobs, lastStep)
    );
  }

  #checkSlice(statements: ReturnType<typeof prepare>, lastStep: number): Damage | undefined {
    const until = performance.now() + SLICE_MS;
    for (const row of statements.stepsAfter.iterate(this.#head.seq, lastStep)) {
      const damage = this.#checkStep(statements, row) ?? this.#checkExpected();
      if (damage || performance.now() > until) return damage;
    }
    // The last step was there at the start.
    return this.#head.seq < lastStep ? this.#cutOff(lastStep) : undefined;
  }

  #checkStep(statements: ReturnType<typeof prepare>, [hash, indexedJobs, ...step]: StepRow) {
    const [seq, operation, priorOperation, , kind, , , body] = step;
    const due = this.#head.seq + 1;
    if (seq !== due) {
      const entry = Math.min(priorOperation, this.#entries + 1);
      const gap = seq - due > 1 ? `steps ${due} to ${seq - 1} are gone` : `step ${due} is gone`;
      return this.#blame('missing', due, entry, `is missing in whole or in part: ${gap}`);
    }

    const stored = statements.operation.get(operation);
    if (!stored)
      return this.#blame('missing', seq, operation, `is missing, though step ${seq} is part of it`);
    if (hash !== hashOf(this.#head.hash, step, stored))
      return this.#blame('changed', seq, operation, `was changed: step ${seq} does not match its hash`);
    if (operation > this.#entries + 1)
      return this.#blame('inserted', seq, this.#entries + 1, 'is not in the chain');

    const batch = kind === 'batch' ? statements.batch.get({ body, operation, seq }) : { ids: 0, found: 0 };
    if (batch?.ids !== indexedJobs || batch.found !== indexedJobs)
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

  #checkTail(): Damage | undefined {
    const reach = Math.max(0, ...this.#expected.map(({ seq }) => seq));
    return reach > this.#head.seq ? this.#cutOff(reach) : undefined;
  }

  #cutOff(reach: number): Damage {
    const { seq } = this.#head;
    const message = `The end is cut off: the ledger stops at step ${seq}, with entry ${this.#entries}, but once reached step ${reach}.`;
    return { kind: 'cut_off', step: seq + 1, entry: null, message };
  }

  #rangeOf(table: string, column: string): Range {
    const [first, last] = ['min', 'max'].map((end) =>
      this.#db.prepare<[], number | null>(`SELECT ${end}(${column}) FROM ${table}`).pluck().get(),
    );
    return { first: first ?? null, last: last ?? null };
  }

  /** The walk meets every row numbered from 1 to `reached`, so any other is outside the chain. */
  #strayIn(table: 'steps' | 'operations' | 'operations_by_job', { first, last }: Range, reached: number) {
    const stray = [first, last].find((number) => number !== null && (number < 1 || number > reached));
    if (typeof stray !== 'number') return undefined;
    if (table === 'operations') {
      const entry = stray < 1 ? stray : this.#firstEntryAfter(reached);
      return this.#blame(
        'inserted',
        null,
        entry,
        'is not in the chain: it was inserted, or its steps are gone',
      );
    }
    const entry = this.#db
      .prepare<[number], number>(
        `SELECT operation FROM ${table} WHERE ${table === 'steps' ? 'seq' : 'step'} = ?`,
      )
      .pluck()
      .get(stray);
    return this.#blame('inserted', stray, entry ?? 0, `has a row in ${table} that is not in the chain`);
  }

  #firstEntryAfter(number: number): number {
    return Number(this.#db.prepare('SELECT min(seq) FROM operations WHERE seq > ?').pluck().get(number));
  }

  #blame(kind: Damage['kind'], step: number | null, number: number, fault: string): Damage {
    const id = this.#db
      .prepare<[number], string>('SELECT id FROM operations WHERE seq = ?')
      .pluck()
      .get(number);
    const message = `Entry ${number}${id ? ` (${id})` : ''} ${fault}.`;
    return { kind, step, entry: { number, id: id ?? null }, message };
  }
}
