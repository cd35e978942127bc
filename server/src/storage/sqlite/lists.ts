import { sql } from 'kysely';

/** A list of any length as one parameter, for the right side of `in`. */
export const listOf = <Value extends string | number>(values: readonly Value[]) =>
  sql<Value>`(select value from json_each(${JSON.stringify(values)}))`;
