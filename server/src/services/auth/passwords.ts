import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MiB for each hash. The cost is stored with it, so that it can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) =>
    // Keyboards differ in how they compose an accent.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

const format = (salt: string, key: Buffer) =>
  ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$');

/** Fits no password, and takes as long as any other to check. */
export const decoyHash = format('decoy', Buffer.alloc(KEY_BYTES));

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return format(salt, await derive(password, salt, COST));
}

export async function matchesHash(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'hex'));
}
