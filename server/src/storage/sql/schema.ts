/** Holds every table in PostgreSQL, so that the database can be an application's own. */
export const POSTGRES_SCHEMA = 'queue_inspector';

/** One store's tables. Migration N takes its format from N - 1 to N, and a released one is never edited. */
export interface Schema {
  /** Names its SQLite file, and its lock in PostgreSQL. */
  name: string;
  sqlite: readonly string[];
  postgres: readonly string[];
  /** FULL survives a power cut; NORMAL, a crash of this process. */
  synchronous: 'FULL' | 'NORMAL';
  /** Has SQLite give the space of deleted rows back to the disk: with each commit, or only when told to. */
  shrinks?: true | 'on-request';
}

/** For PostgreSQL, whose files do not shrink with their rows: triggers that keep a sum of the rows' sizes. */
export const sumSizes = (table: string, size: string, update: (change: string) => string) => `
  CREATE FUNCTION sum_${table}() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE change bigint := (SELECT coalesce(sum(${size}), 0) FROM changed);
    BEGIN
      IF TG_OP = 'DELETE' THEN change := -change; END IF;
      IF change <> 0 THEN ${update('change')}; END IF;
      RETURN NULL;
    END $$;
  CREATE TRIGGER sum_inserted AFTER INSERT ON ${table} REFERENCING NEW TABLE AS changed EXECUTE FUNCTION sum_${table}();
  CREATE TRIGGER sum_deleted AFTER DELETE ON ${table} REFERENCING OLD TABLE AS changed EXECUTE FUNCTION sum_${table}();`;
