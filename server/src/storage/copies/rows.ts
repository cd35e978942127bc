import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';

export interface NewCopy {
  id: string;
  bytes: Buffer;
}

/** Returns their numbers, in their order. */
export async function insertCopies(db: Kysely<Tables>, state: string, copies: NewCopy[]): Promise<number[]> {
  const rows = copies.map(({ id, bytes }) => ({ state, id, bytes }));
  const inserted = await db.insertInto('copies').values(rows).returning('seq').execute();
  return inserted.map(({ seq }) => seq).sort((a, b) => a - b);
}

export async function addToCount(db: Kysely<Tables>, copies: number | bigint): Promise<void> {
  await db
    .updateTable('about')
    .set((eb) => ({ count: eb('count', '+', Number(copies)) }))
    .execute();
}
