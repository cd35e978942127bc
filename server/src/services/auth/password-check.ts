import { InspectorError, type User } from '@queue-inspector/shared/contracts';
import pLimit from 'p-limit';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { MINUTE, SECOND } from '../../lib/time.ts';
import type { AccessStore } from '../../storage/access/access-store.ts';
import { decoyHash, matchesHash } from './passwords.ts';

export const attemptLimits = { perUser: 10, perAddress: 30, windowMs: 15 * MINUTE, atOnce: 8 };

const createLimiter = (points: number) =>
  new RateLimiterMemory({ points, duration: attemptLimits.windowMs / SECOND });

async function spendAttempt(limiter: RateLimiterMemory, key: string): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const minutes = Math.ceil(refusal.msBeforeNext / MINUTE);
    throw new InspectorError('too_many_attempts', `Too many failed sign-ins. Try again in ${minutes} min.`);
  }
}

/** Checks passwords, too slowly to guess one and without starving the server. */
export class PasswordCheck {
  readonly #store: AccessStore;
  readonly #byAddress = createLimiter(attemptLimits.perAddress);
  readonly #byUser = createLimiter(attemptLimits.perUser);
  /** One hash at a time leaves Node's other threads to files, DNS and gzip. */
  readonly #inTurn = pLimit(1);
  #underWay = 0;

  constructor(store: AccessStore) {
    this.#store = store;
  }

  async verify(id: string, password: string, address: string): Promise<User> {
    if (this.#underWay >= attemptLimits.atOnce)
      throw new InspectorError('too_many_attempts', 'Too many sign-ins at once. Try again in a moment.');
    this.#underWay += 1;
    try {
      // Spent first and given back on success, so that parallel guesses all count.
      await spendAttempt(this.#byAddress, address);
      await spendAttempt(this.#byUser, id);
      const user = await this.#inTurn(() => this.#compare(id, password));
      await Promise.all([this.#byAddress.reward(address), this.#byUser.delete(id)]);
      return user;
    } finally {
      this.#underWay -= 1;
    }
  }

  async #compare(id: string, password: string): Promise<User> {
    const hash = (await this.#store.listAccounts(id))[0]?.passwordHash ?? decoyHash;
    const matches = await matchesHash(password, hash);
    // Read again, since it may have been removed while the hash was computed.
    const [account] = await this.#store.listAccounts(id);
    if (matches && account?.passwordHash === hash) return { id, role: account.role, queues: account.queues };
    throw new InspectorError('unauthenticated', 'The user or the password is wrong.');
  }
}
