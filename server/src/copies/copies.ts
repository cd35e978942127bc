import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { QueueAddress } from '@queue-inspector/shared/adapters';
import { InspectorError } from '@queue-inspector/shared/contracts';
import type { Settings } from '../config/settings.ts';
import { CopyFile } from './copy-file.ts';

/** What SQLite adds to a copy, at a generous guess. */
export const onDisk = (bytes: number) => Math.ceil(bytes * 1.1) + 60;

export const noRoom = (why: string) =>
  new InspectorError('no_room_for_copies', `${why} Delete without a copy, or make room with undoMegabytes.`);

/** Keeps the copies of one running deletion. */
export type Keeper = Pick<CopyFile, 'add' | 'settle' | 'close'>;

/**
 * The copies that make undo possible: a file for each operation, named `<operation>.<expiry>.sqlite`, so that
 * erasing them is deleting a file, which leaves nothing in a journal or a free page.
 */
export class Copies {
  readonly keptMs: number;
  readonly #folder: string;
  readonly #limitBytes: number;
  #usedBytes = 0;

  constructor({ dataDir, undo }: Settings) {
    this.keptMs = undo.keptMs;
    this.#limitBytes = undo.limitBytes;
    this.#folder = join(dataDir, 'copies');
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
  }

  get roomBytes(): number {
    return Math.max(this.#limitBytes - this.#usedBytes, 0);
  }

  keeperFor(operation: string, address: QueueAddress): Keeper {
    const name = this.#nameFor(operation);
    let file: CopyFile | undefined;
    return {
      add: (state, copies) => {
        const bytes = copies.reduce((sum, copy) => sum + onDisk(copy.bytes.length), 0);
        if (bytes > this.roomBytes) throw noRoom('The room for copies is used up, so no more was deleted.');
        this.#usedBytes += bytes;
        try {
          return (file ??= new CopyFile(this.#folder, name, address)).add(state, copies);
        } catch (error) {
          throw noRoom(
            `A copy could not be written (${error instanceof Error ? error.message : ''}), so no more was deleted.`,
          );
        }
      },
      settle: (known) => file?.settle(known),
      close: () => {
        if (!file) return;
        file.close();
        // A full disk leaves copies in the journal, which SQLite finds by the file's name.
        if (existsSync(join(this.#folder, `${name}-wal`))) return;
        // The time counts from the last deletion.
        renameSync(join(this.#folder, name), join(this.#folder, this.#nameFor(operation)));
      },
    };
  }

  /** The caller closes the file. */
  open(operation: string): { file: CopyFile; until: number } | undefined {
    const kept = this.#list().find((each) => each.operation === operation && each.name.endsWith('.sqlite'));
    return kept && kept.until > Date.now()
      ? { file: new CopyFile(this.#folder, kept.name), until: kept.until }
      : undefined;
  }

  about(operation: string): { address: QueueAddress; count: number; until: number } | undefined {
    const opened = this.open(operation);
    try {
      const about = opened?.file.about;
      return opened && about?.count ? { ...about, until: opened.until } : undefined;
    } finally {
      opened?.file.close();
    }
  }

  erase(operation: string): void {
    this.#eraseWhere((kept) => kept.operation === operation);
  }

  eraseExpired(isRunning: (operation: string) => boolean): void {
    this.#eraseWhere(({ operation, until }) => until <= Date.now() && !isRunning(operation));
  }

  #eraseWhere(isDue: (kept: { operation: string; until: number }) => boolean): void {
    this.#usedBytes = 0;
    for (const kept of this.#list()) {
      const path = join(this.#folder, kept.name);
      if (isDue(kept)) rmSync(path, { force: true });
      else this.#usedBytes += statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    }
  }

  #nameFor(operation: string): string {
    return `${operation}.${Date.now() + this.keptMs}.sqlite`;
  }

  /** SQLite's side files, which a crash leaves behind, are listed too. */
  #list() {
    return readdirSync(this.#folder).map((name) => {
      const [operation = '', until] = name.split('.');
      return { name, operation, until: Number(until) };
    });
  }
}
