import { readdirSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Quota } from './copies.ts';

const RESERVED = 'reserved';

interface Usage {
  stored: number;
  reserved?: number;
}

/** A reservation is an empty file, `<operation>.<bytes>.reserved`, so that every process on the folder sees it. */
export class DiskQuota implements Quota {
  readonly #folder: string;
  readonly #limitBytes: number;

  constructor(folder: string, limitBytes: number) {
    this.#folder = folder;
    this.#limitBytes = limitBytes;
  }

  async readFreeBytes(): Promise<number> {
    return Math.max(this.#spareBytes(), 0);
  }

  async reserve(operation: string, bytes: number): Promise<boolean> {
    const name = `${operation}.${bytes}.${RESERVED}`;
    // Claimed before it is checked, so that of two processes at once at least one sees the other.
    writeFileSync(join(this.#folder, name), '');
    const fits = this.#spareBytes() >= 0;
    for (const held of this.#reservations()) {
      const isLoser = fits ? held.name !== name : held.name === name;
      if (held.operation === operation && isLoser) rmSync(join(this.#folder, held.name), { force: true });
    }
    return fits;
  }

  async listHolders(): Promise<string[]> {
    return this.#reservations().map(({ operation }) => operation);
  }

  async release(holder: string): Promise<void> {
    for (const { name, operation } of this.#reservations())
      if (operation === holder) rmSync(join(this.#folder, name), { force: true });
  }

  /** Under the limit and on the disk alike. Negative where more has been claimed than there is. */
  #spareBytes(): number {
    const { bavail, bsize, blocks } = statfsSync(this.#folder);
    // Some network file systems report no size at all.
    let spareOnDisk = blocks > 0 ? bavail * bsize : Infinity;
    let spareInLimit = this.#limitBytes;
    for (const { stored, reserved = stored } of this.#usages()) {
      spareInLimit -= reserved;
      spareOnDisk -= Math.max(reserved - stored, 0);
    }
    return Math.min(spareInLimit, spareOnDisk);
  }

  #usages(): Iterable<Usage> {
    const usages = new Map<string, Usage>();
    for (const { name, operation, reserved } of this.#files()) {
      const usage = usages.get(operation) ?? { stored: 0 };
      usages.set(operation, usage);
      if (reserved !== undefined) usage.reserved = Math.max(usage.reserved ?? 0, reserved);
      else usage.stored += statSync(join(this.#folder, name), { throwIfNoEntry: false })?.size ?? 0;
    }
    return usages.values();
  }

  #reservations() {
    return this.#files().filter(({ reserved }) => reserved !== undefined);
  }

  #files() {
    return readdirSync(this.#folder).map((name) => {
      const [operation = '', bytes, kind] = name.split('.');
      return { name, operation, reserved: kind === RESERVED ? Number(bytes) : undefined };
    });
  }
}
