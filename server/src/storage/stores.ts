import type { Settings } from '../config/settings.ts';

/** All that the product keeps. Nothing outside this folder knows SQL or a file's name. */
export interface Stores {
  /** Opens and migrates every store now, which otherwise each does on its first use. */
  open(): Promise<void>;
  close(): Promise<void>;
}

/** SQLite files in the data folder. */
export function createStores(_settings: Settings): Stores {
  return {
    async open() {},
    async close() {},
  };
}
