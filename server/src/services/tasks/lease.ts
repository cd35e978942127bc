import { randomUUID } from 'node:crypto';
import { existsSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import type { Actor } from '@queue-inspector/shared/contracts';
import { SECOND } from '../../lib/time.ts';
import type { Claim, LeaseStore } from '../../storage/leases/leases.ts';

export const RENEWAL_MS = SECOND;
/** Far longer than a renewal and a write's deadline together, so no write lands once another process may hold it. */
export const LEASE_MS = 10 * SECOND;

const PID_NAMESPACE = '/proc/self/ns/pid';

/** Where a process id means the same process. The containers of one pod share a host name, but not their ids. */
const describeHost = () => `${hostname()} ${existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : ''}`;

function hasExited(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ESRCH';
  }
}

/** This process's holders that have ended, but whose leases could not be released. */
const unreleased = new Set<string>();

/** The right of one process to run a task. One that has expired can still be renewed, until another takes it. */
export class Lease {
  readonly #store: LeaseStore;
  readonly #claim: Claim;
  /** On this machine's clock, and counted from before the store was asked, so never later than the store has it. */
  #expiresAt: number;

  private constructor(store: LeaseStore, claim: Claim, expiresAt: number) {
    this.#store = store;
    this.#claim = claim;
    this.#expiresAt = expiresAt;
  }

  /** Returns nothing while another holds it. A holder that is known to have died is not waited for. */
  static async claim(store: LeaseStore, task: string): Promise<Lease | undefined> {
    const [host, expiresAt] = [describeHost(), Date.now() + LEASE_MS];
    const claim = { task, holder: randomUUID(), host, pid: process.pid };
    const hasEnded = (held: Claim) =>
      unreleased.has(held.holder) || (store.isLocal && held.host === host && hasExited(held.pid));
    return (await store.claim(claim, LEASE_MS, hasEnded)) ? new Lease(store, claim, expiresAt) : undefined;
  }

  /** Whether it has more than half its time left. */
  get isFresh(): boolean {
    return this.#expiresAt - Date.now() > LEASE_MS / 2;
  }

  /** Returns nothing if it has been taken away. */
  async renew(progress: number): Promise<{ stoppedBy: Actor | null } | undefined> {
    const expiresAt = Date.now() + LEASE_MS;
    const renewed = await this.#store.renew(this.#claim, LEASE_MS, progress);
    this.#expiresAt = renewed ? expiresAt : 0;
    return renewed;
  }

  /** Never throws. Other processes wait for one that could not be released to expire. */
  async release(): Promise<void> {
    this.#expiresAt = 0;
    await this.#store.release(this.#claim).catch(() => unreleased.add(this.#claim.holder));
  }
}
