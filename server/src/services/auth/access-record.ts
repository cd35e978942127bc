import { SIGN_IN, type SignInMethod } from '@queue-inspector/shared/contracts';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Log } from '../../lib/log.ts';
import { HOUR, MINUTE, SECOND } from '../../lib/time.ts';
import type { AccessStore } from '../../storage/access/access-store.ts';
import type { Intent, Ledger } from '../ledger/ledger.ts';
import { describePermit } from '../permissions/permits.ts';
import { TOKEN_PREFIX, toTokenStatus, type VerifiedUser } from './access.ts';
import { hashSecret } from './secrets.ts';

/** Strangers can fail to sign in at will, and the ledger is for ever. */
export const recordedFailures = { perAddress: 5, inAll: 50, minutes: 15 };
/** A proxy or a host application signs in every request, so the first after this long counts as the sign-in. */
const PROXY_AWAY_MS = 8 * HOUR;
const UNKNOWN_USER = '(unknown)';

const methodNames: Record<SignInMethod, string> = {
  password: 'A password',
  oidc: 'Single sign-on',
  proxy: 'The proxy',
  host: 'The application',
  link: 'A sign-in link',
  token: 'A token',
};

const createLimiter = (points: number) =>
  new RateLimiterMemory({ points, duration: (recordedFailures.minutes * MINUTE) / SECOND });

/** How many more may be recorded after this one. Below 0, this one may not. */
const spend = async (limiter: RateLimiterMemory, key: string) =>
  limiter.points - (await limiter.penalty(key)).consumedPoints;

const toIntent = (id: string, ip: string, selection: string, via: 'console' | 'api' = 'console'): Intent => ({
  actor: { id, ip, via },
  action: SIGN_IN,
  queue: null,
  state: null,
  reason: null,
  settings: { selection },
  requested: 0,
});

interface Failure {
  method: SignInMethod;
  ip: string;
  why: string;
  /** Only a name that is known to be somebody's. What was typed for one may be a password. */
  user?: string;
  via?: 'api';
}

/** Records who came in, and who failed to. Nothing here rejects: a full disk must not lock the on-call out. */
export class AccessRecord {
  readonly #store: AccessStore;
  readonly #ledger: Ledger;
  readonly #log: Log;
  readonly #byAddress = createLimiter(recordedFailures.perAddress);
  readonly #inAll = createLimiter(recordedFailures.inAll);
  readonly #notedAt = new LRUCache<string, number>({ max: 10_000 });

  constructor(store: AccessStore, ledger: Ledger, log: Log) {
    this.#store = store;
    this.#ledger = ledger;
    this.#log = log;
  }

  noteSignIn(user: VerifiedUser, ip: string): Promise<void> {
    const { id, method, tokenId } = user;
    const how = tokenId ? `Token ${tokenId}` : methodNames[method ?? 'token'];
    return this.#tryTo(async () => {
      await this.#ledger.record(toIntent(id, ip, `${how}: ${describePermit(user)}`));
      await this.#store.recordUse({ ...user, lastUsedAt: Date.now() }, user);
    });
  }

  /** Writes at most once a minute for each token, session or proxied user. */
  async noteUse(user: VerifiedUser, ip: string): Promise<void> {
    const key = JSON.stringify([user.id, user.digest ?? user.tokenId]);
    if (Date.now() - (this.#notedAt.get(key) ?? 0) < MINUTE) return;
    this.#notedAt.set(key, Date.now());
    await this.#tryTo(async () => {
      const [known] = await this.#store.listPeople(user.id);
      const isBack =
        (user.method === 'proxy' || user.method === 'host') &&
        Date.now() - (known?.lastUsedAt ?? 0) > PROXY_AWAY_MS;
      await (isBack
        ? this.noteSignIn(user, ip)
        : this.#store.recordUse({ ...user, lastUsedAt: Date.now() }, user));
    });
  }

  noteFailure({ method, ip, why, user = UNKNOWN_USER, via }: Failure): Promise<void> {
    return this.#tryTo(async () => {
      const here = await spend(this.#byAddress, ip);
      const anywhere = here < 0 ? here : await spend(this.#inAll, 'all');
      if (anywhere < 0) return;
      const which = anywhere === 0 ? 'from any address' : here === 0 && 'from this address';
      const limit =
        which && ` Further failures ${which} are not recorded for up to ${recordedFailures.minutes} minutes.`;
      const error = { code: 'unauthenticated', message: why + (limit || '') } as const;
      await this.#ledger.deny(toIntent(user, ip, methodNames[method], via), error);
    });
  }

  noteWrongPassword(id: string, ip: string): Promise<void> {
    return this.#tryTo(async () => {
      const [account] = await this.#store.listAccounts(id);
      const why = account ? 'The password is wrong.' : 'There is no such account.';
      await this.noteFailure({ method: 'password', ip, why, user: account?.id });
    });
  }

  /** For a token or a link's code that is not current. */
  noteWrongSecret(secret: string, ip: string, via?: 'api'): Promise<void> {
    return this.#tryTo(async () => {
      const [token] = await this.#store.listTokens(hashSecret(secret));
      const why = token
        ? `Token ${token.tokenId} is ${toTokenStatus(token)}.`
        : 'It is unknown, or has expired.';
      await this.noteFailure({
        method: secret.startsWith(TOKEN_PREFIX) ? 'token' : 'link',
        ip,
        why,
        user: token?.id,
        via,
      });
    });
  }

  #tryTo(record: () => Promise<void>): Promise<void> {
    return record().catch((error: unknown) =>
      this.#log.warn({ err: error }, 'A sign-in or a use could not be recorded'),
    );
  }
}
