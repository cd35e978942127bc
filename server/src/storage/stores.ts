import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../config/settings.ts';
import { AccessStore } from './access/access-store.ts';
import { type AccessTables, schema as accessSchema } from './access/schema.ts';
import { HistoryStore } from './history/history-store.ts';
import { type HistoryTables, schema as historySchema } from './history/schema.ts';
import { createQueryBuilder } from './sqlite/query-builder.ts';

/** All that the product keeps. Nothing outside this folder knows SQL or a file's name. */
export interface Stores {
  access: AccessStore;
  history: HistoryStore;
  /** Opens and migrates every store now, which otherwise each does on its first use. */
  open(): Promise<void>;
  close(): Promise<void>;
}

/** Whether the stores have ever been opened. Creates nothing. */
export const hasStores = ({ dataDir }: Settings) => existsSync(join(dataDir, accessSchema.file));

/** SQLite files in the data folder. */
export function createStores({ dataDir }: Settings): Stores {
  const access = createQueryBuilder<AccessTables>(dataDir, accessSchema);
  const history = createQueryBuilder<HistoryTables>(dataDir, historySchema);
  const files = [access, history];
  return {
    access: new AccessStore(access),
    history: new HistoryStore(history),
    async open() {
      for (const file of files) await file.connection().execute(async () => {});
    },
    async close() {
      for (const file of files) await file.destroy();
    },
  };
}
