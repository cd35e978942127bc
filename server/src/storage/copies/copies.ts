import type { QueueAddress, Target } from '@queue-inspector/shared/adapters';
import { InspectorError } from '@queue-inspector/shared/contracts';
import { CopySet, type SetStorage } from './copy-set.ts';
import { onDisk } from './disk-size.ts';
import type { NewCopy } from './rows.ts';

const noRoom = (why: string) =>
  new InspectorError(
    'no_room_for_copies',
    `${why} Go on without a copy, have an admin discard the copies of an earlier operation on its page, or raise undoMegabytes.`,
  );

/** Whatever keeps a copy from the disk ends the operation in the same way. */
async function orNoRoom<Result>(write: () => Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    if (error instanceof InspectorError) throw error;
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

/** Writes the copies of one running operation: a deletion adds them, and a retry holds them. */
export interface CopyWriter extends Pick<CopySet, 'add' | 'settle' | 'close'> {
  hold(state: string, copies: (NewCopy & Target)[]): Promise<void>;
  markAsOtherFailures(jobs: Required<Target>[]): Promise<void>;
  drop(ids: string[]): Promise<void>;
}

/** Shares out the room for copies among all processes. */
export interface Quota {
  readFreeBytes(): Promise<number>;
  /** Raises an operation's reservation to `bytes`, and returns whether there was room. */
  reserve(operation: string, bytes: number): Promise<boolean>;
  /** The operations that have a reservation. */
  listHolders(): Promise<string[]>;
  release(operation: string): Promise<void>;
}

/** What the copies need of the place where they are kept. */
export interface CopyStorage {
  quota: Quota;
  prepare?(): void;
  /** An operation can be listed more than once. */
  list(): Promise<{ operation: string; until: number }[]>;
  /** `address` is the queue's, as JSON. */
  create(operation: string, address: string, until: number): Promise<SetStorage>;
  /** Nothing if they have expired. */
  open(operation: string): Promise<{ set: SetStorage; bytes: number; until: number } | undefined>;
  keepUntil(operation: string, until: number): Promise<void>;
  erase(operation: string): Promise<void>;
}

/** The copies that make undo possible: a set for each operation. */
export class CopyStore {
  readonly keptMs: number;
  readonly #storage: CopyStorage;

  constructor(storage: CopyStorage, keptMs: number) {
    this.keptMs = keptMs;
    this.#storage = storage;
  }

  readFreeBytes(): Promise<number> {
    return this.#storage.quota.readFreeBytes();
  }

  /** Reserves `expectedBytes` until the writer is closed, or throws if there is no such room. */
  async openWriter(operation: string, address: QueueAddress, expectedBytes: number): Promise<CopyWriter> {
    const storage = this.#storage;
    const reserve = (bytes: number) => orNoRoom(() => storage.quota.reserve(operation, bytes));
    if (expectedBytes > 0 && !(await reserve(expectedBytes)))
      throw noRoom('Copies of these jobs would not fit, so none was touched.');

    const expiry = () => Date.now() + this.keptMs;
    let set: CopySet | undefined;
    let usedBytes = 0;

    const write = async <Result>(copies: NewCopy[], change: (open: CopySet) => Promise<Result>) => {
      usedBytes += copies.reduce((sum, copy) => sum + onDisk(copy.bytes.length), 0);
      // A job can grow after it was counted.
      if (usedBytes > expectedBytes && !(await reserve(usedBytes)))
        throw noRoom('The room for copies is used up, so no more jobs were touched.');
      return orNoRoom(async () => {
        set ??= new CopySet(await storage.create(operation, JSON.stringify(address), expiry()));
        return change(set);
      });
    };
    return {
      add: async (state, copies) =>
        copies.length > 0 ? write(copies, (open) => open.add(state, copies)) : [],
      async hold(state, copies) {
        if (copies.length === 0) return;
        usedBytes = Math.min(usedBytes, (await set?.storage.readUsedBytes()) ?? 0);
        await write(copies, (open) => open.held.add(state, copies));
      },
      markAsOtherFailures: async (jobs) => set?.held.markAsOtherFailures(jobs),
      drop: async (ids) => set?.held.release(ids, 'safe'),
      settle: async (known) => set?.settle(known),
      async close() {
        await set?.close();
        await storage.quota.release(operation);
        // The time counts from the last deletion.
        if (set) await storage.keepUntil(operation, expiry());
      },
    };
  }

  /** The caller closes the set. */
  async open(operation: string): Promise<CopySet | undefined> {
    const opened = await this.#storage.open(operation);
    return opened && new CopySet(opened.set);
  }

  async withSet<Result>(operation: string, work: (set: CopySet) => Promise<Result>) {
    const set = await this.open(operation);
    return set && work(set).finally(() => set.close());
  }

  /** Nothing, unless an undo would find a copy. */
  async find(operation: string): Promise<KeptCopies | undefined> {
    const opened = await this.#storage.open(operation);
    if (!opened) return undefined;
    const { set, ...stored } = opened;
    const summary = await new CopySet(set).readSummary().finally(() => set.close());
    return summary?.count ? { ...summary, ...stored } : undefined;
  }

  /** The operations whose copies expire before then. */
  async listExpiring(before: number): Promise<string[]> {
    const expiring = (await this.#storage.list()).filter(({ until }) => until > Date.now() && until < before);
    return [...new Set(expiring.sort((a, b) => a.until - b.until).map(({ operation }) => operation))];
  }

  erase(operation: string): Promise<void> {
    return this.#storage.erase(operation);
  }

  async eraseIfEmpty(operation: string): Promise<void> {
    // In this order, since a held copy can become one for undo at any moment.
    const isEmpty = async (set: CopySet) => (await set.held.isEmpty()) && !(await set.readSummary())?.count;
    if (await this.withSet(operation, isEmpty)) await this.erase(operation);
  }

  async eraseExpired(isInUse: (operation: string) => Promise<boolean>): Promise<void> {
    for (const { operation, until } of await this.#storage.list())
      if (until <= Date.now() && !(await isInUse(operation))) await this.erase(operation);
  }

  /** Frees the room that a process had reserved when it died. */
  async releaseAbandoned(isRunning: (operation: string) => Promise<boolean>): Promise<void> {
    const { quota } = this.#storage;
    for (const operation of await quota.listHolders())
      if (!(await isRunning(operation))) await quota.release(operation);
  }
}
