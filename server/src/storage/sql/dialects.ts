import { type Expression, type OperationNode, type RawNode, sql, type SqlBool } from 'kysely';
import { POSTGRES_SCHEMA } from './schema.ts';

// The little that SQLite and PostgreSQL say differently.

type Dialect = 'sqlite' | 'postgres';

/** Holds both forms. Each database's compiler takes its own, with `pickForm`. */
export const byDialect = <Value>({ sqlite, postgres }: Record<Dialect, Expression<unknown>>) =>
  sql<Value>`${sqlite} or in PostgreSQL ${postgres}`;

export function pickForm({ sqlFragments, parameters }: RawNode, dialect: Dialect): OperationNode | undefined {
  return sqlFragments[1] === ' or in PostgreSQL ' ? parameters[dialect === 'sqlite' ? 0 : 1] : undefined;
}

/** For raw SQL, in which the query builder cannot add PostgreSQL's schema. */
export const table = (name: string) =>
  byDialect({ sqlite: sql.id(name), postgres: sql.id(POSTGRES_SCHEMA, name) });

/** Takes a list of any length as one parameter. */
export const isIn = (column: string | Expression<unknown>, values: readonly (string | number)[]) => {
  const left = typeof column === 'string' ? sql.ref(column) : column;
  return byDialect<SqlBool>({
    sqlite: sql`${left} in (select value from json_each(${JSON.stringify(values)}))`,
    postgres: sql`${left} = any(${values})`,
  });
};

/** A query for these texts, each once, as `value`. */
export const selectTexts = (texts: readonly string[]) =>
  byDialect({
    sqlite: sql`select distinct value from json_each(${JSON.stringify(texts)})`,
    postgres: sql`select distinct value from unnest(${texts}::text[]) as value`,
  });

/** A field of a JSON column that is not text. PostgreSQL refuses a document with some `\u` escapes anywhere in it. */
export const jsonField = (column: string, ...path: string[]) =>
  byDialect<unknown>({
    sqlite: sql`(${sql.ref(column)} ->> ${sql.lit(`$.${path.join('.')}`)})`,
    postgres: sql`(replace(${sql.ref(column)}, E'\\\\u', E'\\\\n')::json #>> ${sql.lit(`{${path.join()}}`)})`,
  });

/** `*` stands for any text. */
export const matchesPattern = (column: string, pattern: string) =>
  byDialect<SqlBool>({
    sqlite: sql`${sql.ref(column)} glob ${pattern.replace(/[?[]/g, '[$&]')}`,
    postgres: sql`${sql.ref(column)} like ${pattern.replace(/[\\%_]/g, '\\$&').replaceAll('*', '%')}`,
  });

/** The time on the one clock that all who share the store have in common. */
export const sharedTime = () =>
  byDialect<number>({
    sqlite: sql.val(Date.now()),
    postgres: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
  });

/** A hint for SQLite's planner. */
export const onlyInSqlite = (text: string) => byDialect({ sqlite: sql.raw(text), postgres: sql`` });
