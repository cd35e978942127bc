import { randomBytes } from 'node:crypto';
import type { SignInMethod, User } from '@queue-inspector/shared/contracts';
import type { SignInSettings } from '../../config/sign-in.ts';
import { HOUR, MINUTE } from '../../lib/time.ts';
import type { AccessStore, StoredSession, Token } from '../../storage/access/access-store.ts';
import { createSecret, hashSecret } from './secrets.ts';

export const TOKEN_PREFIX = 'qi_';
/** A link is printed, and so outlives its use in logs and scrollback. */
export const LINK_MINUTES = 15;

/** A user who has proved who they are. A session opened with a token ends with it. */
export interface VerifiedUser extends User {
  method: SignInMethod | null;
  tokenId?: string | null;
  /** Of their session. */
  digest?: string;
}

export function toTokenStatus({ revokedAt, expiresAt }: Token) {
  if (revokedAt !== null) return 'revoked';
  return expiresAt !== null && expiresAt <= Date.now() ? 'expired' : 'active';
}

export const createTokenId = () => randomBytes(4).toString('hex');

/** Issues and checks the secrets that sign a user in: API tokens, sign-in links and browser sessions. */
export class Access {
  readonly sessionMs: number;
  readonly #store: AccessStore;
  readonly #settings: SignInSettings;

  constructor(store: AccessStore, settings: SignInSettings) {
    this.#store = store;
    this.#settings = settings;
    this.sessionMs = Math.round(settings.sessionHours * HOUR);
  }

  async hasAccounts(): Promise<boolean> {
    return (await this.#store.listAccounts()).length > 0;
  }

  /** Notes where the console that has just started is reached. Earlier links end, unless they may be a replica's. */
  async registerConsole(url: string, hasReplicas = false): Promise<void> {
    await this.#store.deleteLinks(hasReplicas ? Date.now() : Number.MAX_SAFE_INTEGER);
    await this.#store.replaceConsole(url, this.#settings.link);
  }

  async isLinkTheOnlyWayIn(): Promise<boolean> {
    if (this.#settings.oidc || this.#settings.proxy || (await this.hasAccounts())) return false;
    return (await this.#store.listTokens()).every((token) => toTokenStatus(token) !== 'active');
  }

  async createToken(user: User, expiresAt: number | null = null, tokenId = createTokenId()): Promise<string> {
    const token = `${TOKEN_PREFIX}${tokenId}_${createSecret()}`;
    await this.#store.addToken({ ...user, tokenId, createdAt: Date.now(), expiresAt }, hashSecret(token));
    return token;
  }

  async verifyToken(token: string): Promise<VerifiedUser | undefined> {
    const [found] = await this.#store.listTokens(hashSecret(token));
    return found && toTokenStatus(found) === 'active' ? { ...found, method: 'token' } : undefined;
  }

  async createLink(userId: string, consoleUrl: string, lifetimeMs = LINK_MINUTES * MINUTE): Promise<string> {
    const code = createSecret();
    await this.#store.addLink(hashSecret(code), userId, Date.now() + lifetimeMs);
    return `${consoleUrl}sign-in?code=${code}`;
  }

  /** Takes a link's code, the whole link or an API token. A link signs its user in as an admin. */
  async verifyLinkOrToken(secret: string): Promise<VerifiedUser | undefined> {
    const code = /[?&]code=([\w-]+)/.exec(secret)?.[1] ?? secret;
    const id = this.#settings.link && (await this.#store.findLinkUserId(hashSecret(code), Date.now()));
    return id ? { id, role: 'admin', method: 'link' } : this.verifyToken(secret);
  }

  async openSession({ id, role, queues, method, tokenId = null }: VerifiedUser, ip: string): Promise<string> {
    const [secret, now] = [createSecret(), Date.now()];
    const session = { id, role, queues, method, tokenId, ip, digest: hashSecret(secret) };
    await this.#store.addSession({ ...session, expiresAt: now + this.sessionMs }, now);
    return secret;
  }

  async verifySession(secret: string): Promise<StoredSession | undefined> {
    return (await this.#store.listSessions(Date.now(), hashSecret(secret)))[0];
  }

  closeSession(secret: string): Promise<void> {
    return this.#store.deleteSession(hashSecret(secret));
  }
}
