import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { QueueAddress } from '@queue-inspector/shared/adapters';
import { InspectorError } from '@queue-inspector/shared/contracts';
import type { Settings } from '../../config/settings.ts';
import { CopyFile } from './copy-file.ts';
import { onDisk } from './disk-size.ts';
import type { HeldCopies } from './held-copies.ts';
import { Room } from './room.ts';

const noRoom = (why: string) =>
  new InspectorError(
    'no_room_for_copies',
    `${why} Go on without a copy, have an admin discard the copies of an earlier operation on its page, or raise undoMegabytes.`,
  );

/** Whatever keeps a copy from the disk ends the operation in the same way. */
function orNoRoom<Result>(write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw noRoom(
      `A copy could not be written (${error instanceof Error ? error.message : ''}), so no more jobs were touched.`,
    );
  }
}

export interface KeptCopies {
  address: QueueAddress;
  count: number;
  unsure: number;
  bytes: number;
  until: number;
}

/** Keeps the copies of one running operation: a deletion adds them, and a retry holds them. */
export interface Keeper extends Pick<CopyFile, 'add' | 'settle' | 'close'> {
  hold: HeldCopies['add'];
  version: HeldCopies['version'];
  drop(ids: string[]): void;
}

/**
 * The copies that make undo possible: a file for each operation, named `<operation>.<expiry>.sqlite`, so that
 * erasing them is deleting a file, which leaves nothing in a journal or a free page.
 */
export class Copies {
  readonly keptMs: number;
  readonly #folder: string;
  readonly #room: Room;

  constructor({ dataDir, undo }: Settings) {
    this.keptMs = undo.keptMs;
    this.#folder = join(dataDir, 'copies');
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    this.#room = new Room(this.#folder, undo.limitBytes);
  }

  get roomBytes(): number {
    return this.#room.freeBytes;
  }

  /** Reserves `expectedBytes` until the keeper is closed, or throws if there is no such room. */
  keeperFor(operation: string, address: QueueAddress, expectedBytes: number): Keeper {
    const reserve = (bytes: number) => orNoRoom(() => this.#room.reserve(operation, bytes));
    if (expectedBytes > 0 && !reserve(expectedBytes))
      throw noRoom('Copies of these jobs would not fit, so none was touched.');

    const name = this.#nameFor(operation);
    let file: CopyFile | undefined;
    let usedBytes = 0;

    const openWithRoomFor = (copies: { bytes: Buffer }[]) => {
      usedBytes += copies.reduce((sum, copy) => sum + onDisk(copy.bytes.length), 0);
      // A job can grow after it was counted.
      if (usedBytes > expectedBytes && !reserve(usedBytes))
        throw noRoom('The room for copies is used up, so no more jobs were touched.');
      return (file ??= orNoRoom(() => new CopyFile(this.#folder, name, address)));
    };
    return {
      add(state, copies) {
        const open = openWithRoomFor(copies);
        return orNoRoom(() => open.add(state, copies));
      },
      hold(state, copies) {
        if (copies.length === 0) return;
        usedBytes = Math.min(usedBytes, file?.usedBytes ?? 0);
        const open = openWithRoomFor(copies);
        orNoRoom(() => open.held.add(state, copies));
      },
      version: (jobs) => file?.held.version(jobs),
      drop: (ids) => file?.held.release(ids, 'safe'),
      settle: (known) => file?.settle(known),
      close: () => {
        file?.close();
        this.#room.release((holder) => holder === operation);
        // A full disk leaves copies in the journal, which SQLite finds by the file's name.
        if (!file || existsSync(join(this.#folder, `${name}-wal`))) return;
        // The time counts from the last deletion.
        renameSync(join(this.#folder, name), join(this.#folder, this.#nameFor(operation)));
      },
    };
  }

  /** The caller closes the file. */
  open(operation: string): { file: CopyFile; bytes: number; until: number } | undefined {
    const kept = this.#list().find((each) => each.operation === operation && each.name.endsWith('.sqlite'));
    if (!kept || kept.until <= Date.now()) return undefined;
    const bytes = statSync(join(this.#folder, kept.name), { throwIfNoEntry: false })?.size;
    // Opening a file that another process has just erased would create it.
    return bytes === undefined
      ? undefined
      : { file: new CopyFile(this.#folder, kept.name), bytes, until: kept.until };
  }

  about(operation: string): KeptCopies | undefined {
    const opened = this.open(operation);
    try {
      const about = opened?.file.about;
      return opened && about?.count ? { ...about, bytes: opened.bytes, until: opened.until } : undefined;
    } finally {
      opened?.file.close();
    }
  }

  erase(operation: string): void {
    this.#eraseWhere((kept) => kept.operation === operation);
  }

  eraseIfEmpty(operation: string): void {
    const file = this.open(operation)?.file;
    const isEmpty = file && !file.about?.count && file.held.isEmpty;
    file?.close();
    if (isEmpty) this.erase(operation);
  }

  eraseExpired(isRunning: (operation: string) => boolean): void {
    this.#eraseWhere(({ operation, until }) => until <= Date.now() && !isRunning(operation));
  }

  /** Frees the room that a process had reserved when it died. */
  releaseAbandoned(isRunning: (operation: string) => boolean): void {
    this.#room.release((operation) => !isRunning(operation));
  }

  #eraseWhere(isDue: (kept: { operation: string; until: number }) => boolean): void {
    for (const { name } of this.#list().filter(isDue)) rmSync(join(this.#folder, name), { force: true });
  }

  #nameFor(operation: string): string {
    return `${operation}.${Date.now() + this.keptMs}.sqlite`;
  }

  /** SQLite's side files, which a crash leaves behind, are listed too. */
  #list() {
    return readdirSync(this.#folder)
      .filter((name) => name.includes('.sqlite'))
      .map((name) => {
        const [operation = '', until] = name.split('.');
        return { name, operation, until: Number(until) };
      });
  }
}
