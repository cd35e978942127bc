import { type Kysely, sql, type SqlBool } from 'kysely';
import type { Owner, Tables } from './schema.ts';

export interface NewCopy {
  id: string;
  bytes: Buffer;
}

/** One operation's rows. */
export class Rows {
  readonly db: Kysely<Tables>;
  /** Belongs in every row that is added. */
  readonly owner: Owner;

  constructor(db: Kysely<Tables>, owner: Owner) {
    this.db = db;
    this.owner = owner;
  }

  /** Belongs in every statement, once for each of its tables. */
  own(table: keyof Tables) {
    const { operation } = this.owner;
    return operation ? sql<SqlBool>`${sql.id(table, 'operation')} = ${operation}` : sql<SqlBool>`true`;
  }

  transaction<Result>(work: (rows: Rows) => Promise<Result>, db = this.db): Promise<Result> {
    return db.transaction().execute((transaction) => work(new Rows(transaction, this.owner)));
  }

  deleteFrom(table: keyof Tables) {
    return this.db.deleteFrom(table).where(this.own(table));
  }

  /** Returns their numbers, in their order. */
  async insertCopies(state: string, copies: NewCopy[]): Promise<number[]> {
    const rows = copies.map(({ id, bytes }) => ({ ...this.owner, state, id, bytes }));
    const inserted = await this.db.insertInto('copies').values(rows).returning('seq').execute();
    return inserted.map(({ seq }) => seq).sort((a, b) => a - b);
  }

  async addToCount(copies: number | bigint): Promise<void> {
    await this.db
      .updateTable('about')
      .set((eb) => ({ count: eb('count', '+', Number(copies)) }))
      .where(this.own('about'))
      .execute();
  }

  async markInDoubt(seqs: number[]): Promise<void> {
    if (seqs.length === 0) return;
    await this.db
      .insertInto('doubts')
      .values(seqs.map((seq) => ({ ...this.owner, seq })))
      .onConflict((known) => known.doNothing())
      .execute();
  }
}
