import { InspectorError, type User } from '@queue-inspector/shared/contracts';
import pLimit from 'p-limit';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { MINUTE, SECOND } from '../../lib/time.ts';
import type { Access } from './access.ts';
import { decoyHash, fitsHash } from './passwords.ts';

export const attemptLimits = { perUser: 10, perAddress: 30, windowMs: 15 * MINUTE, atOnce: 8 };

const limiterOf = (points: number) =>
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
  readonly #access: Access;
  readonly #byAddress = limiterOf(attemptLimits.perAddress);
  readonly #byUser = limiterOf(attemptLimits.perUser);
  /** One hash at a time leaves Node's other threads to files, DNS and gzip. */
  readonly #inTurn = pLimit(1);
  #underWay = 0;

  constructor(access: Access) {
    this.#access = access;
  }

  async userOf(id: string, password: string, address: string): Promise<User> {
    if (this.#underWay >= attemptLimits.atOnce)
      throw new InspectorError('too_many_attempts', 'Too many sign-ins at once. Try again in a moment.');
    this.#underWay += 1;
    try {
      // Spent first and given back on success, so that parallel guesses all count.
      await spendAttempt(this.#byAddress, address);
      await spendAttempt(this.#byUser, id);
      const user = await this.#inTurn(() => this.#verify(id, password));
      await Promise.all([this.#byAddress.reward(address), this.#byUser.delete(id)]);
      return user;
    } finally {
      this.#underWay -= 1;
    }
  }

  async #verify(id: string, password: string): Promise<User> {
    const hash = this.#access.findAccount(id)?.passwordHash ?? decoyHash;
    const fits = await fitsHash(password, hash);
    // Read again, since it may have been removed while the hash was computed.
    const account = this.#access.findAccount(id);
    if (fits && account?.passwordHash === hash) return { id, role: account.role, queues: account.queues };
    throw new InspectorError('unauthenticated', 'The user or the password is wrong.');
  }
}
