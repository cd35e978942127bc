import { randomBytes } from 'node:crypto';
import type { User } from '@queue-inspector/shared/contracts';
import { type Database, openDatabase } from '../../storage/sqlite/database.ts';
import { MINUTE } from '../../lib/time.ts';
import { schema } from '../../storage/access/schema.ts';
import { digestOf, newSecret } from './secrets.ts';

export const TOKEN_PREFIX = 'qi_';
/** A link is printed, and so outlives its use in logs and scrollback. */
export const LINK_MINUTES = 15;

/** A user, and the token that vouches for them if there is one. */
export interface Grant extends User {
  tokenId?: string;
}

export interface Token extends User {
  tokenId: string;
  createdAt: number;
  revokedAt: number | null;
}

export interface Account extends User {
  passwordHash: string;
  createdAt: number;
}

const TOKENS = `SELECT id AS tokenId, user_id AS id, role, queues, created_at AS createdAt, revoked_at AS revokedAt FROM tokens`;
const ACCOUNTS = `SELECT user_id AS id, role, queues, password_hash AS passwordHash, created_at AS createdAt FROM accounts`;

const columnsOf = ({ id, role, queues }: User) => [id, role, queues ? JSON.stringify(queues) : null];

export const newTokenId = () => randomBytes(4).toString('hex');

/** Stores local accounts, API tokens, sign-in links and browser sessions. */
export class Access {
  readonly #db: Database;

  constructor(dataDir: string) {
    this.#db = openDatabase(dataDir, schema);
  }

  addAccount(user: User, passwordHash: string): void {
    this.#db
      .prepare(
        'INSERT INTO accounts (user_id, role, queues, password_hash, created_at) VALUES (?, ?, ?, ?, ?)',
      )
      .run(...columnsOf(user), passwordHash, Date.now());
  }

  listAccounts(): Account[] {
    return this.#read<Account>(`${ACCOUNTS} ORDER BY rowid`);
  }

  findAccount(id: string): Account | undefined {
    return this.#read<Account>(`${ACCOUNTS} WHERE user_id = ?`, id)[0];
  }

  /** Whether the user has an account, a token, a link or a session to take away. */
  knowsUser(id: string): boolean {
    const anything = `SELECT 1 FROM accounts WHERE user_id = @id
      UNION SELECT 1 FROM tokens WHERE user_id = @id AND revoked_at IS NULL
      UNION SELECT 1 FROM links WHERE user_id = @id
      UNION SELECT 1 FROM sessions WHERE user_id = @id`;
    return this.#db.prepare(anything).get({ id }) !== undefined;
  }

  /** Ends the user's account, tokens, links and sessions, however they signed in. */
  removeUser(id: string): void {
    this.#db.transaction(() => {
      this.#db.prepare('DELETE FROM accounts WHERE user_id = ?').run(id);
      this.#db.prepare('DELETE FROM links WHERE user_id = ?').run(id);
      this.#db.prepare('DELETE FROM sessions WHERE user_id = ?').run(id);
      this.#db
        .prepare('UPDATE tokens SET revoked_at = coalesce(revoked_at, ?) WHERE user_id = ?')
        .run(Date.now(), id);
    })();
  }

  createToken(user: User, tokenId = newTokenId()): string {
    const token = `${TOKEN_PREFIX}${tokenId}_${newSecret()}`;
    this.#db
      .prepare('INSERT INTO tokens (user_id, role, queues, id, digest, created_at) VALUES (?, ?, ?, ?, ?, ?)')
      .run(...columnsOf(user), tokenId, digestOf(token), Date.now());
    return token;
  }

  listTokens(): Token[] {
    return this.#read<Token>(`${TOKENS} ORDER BY rowid`);
  }

  findToken(idOrToken: string): Token | undefined {
    return this.#read<Token>(
      `${TOKENS} WHERE tokens.id = ? OR digest = ?`,
      idOrToken,
      digestOf(idOrToken),
    )[0];
  }

  /** The sessions opened with it end too. */
  revokeToken(tokenId: string): void {
    this.#db
      .prepare('UPDATE tokens SET revoked_at = coalesce(revoked_at, ?) WHERE id = ?')
      .run(Date.now(), tokenId);
  }

  grantOfToken(token: string): Grant | undefined {
    return this.#read<Token>(`${TOKENS} WHERE digest = ? AND revoked_at IS NULL`, digestOf(token))[0];
  }

  hasAccountOrToken(): boolean {
    const any = 'SELECT 1 FROM accounts UNION ALL SELECT 1 FROM tokens WHERE revoked_at IS NULL';
    return this.#db.prepare(any).get() !== undefined;
  }

  /** Notes where the console that has just started is reached, and ends all earlier links. */
  noteConsole(url: string, takesLinks: boolean): void {
    this.#db.transaction(() => {
      this.#db.exec('DELETE FROM links; DELETE FROM console');
      this.#db.prepare('INSERT INTO console VALUES (?, ?)').run(url, Number(takesLinks));
    })();
  }

  findConsole(): { url: string; takesLinks: boolean } | undefined {
    const row = this.#db.prepare<[], { url: string; takes_links: number }>('SELECT * FROM console').get();
    return row && { url: row.url, takesLinks: row.takes_links === 1 };
  }

  /** A link signs its user in as an admin. */
  createLink(userId: string, consoleUrl: string, lifetimeMs = LINK_MINUTES * MINUTE): string {
    const code = newSecret();
    this.#db
      .prepare('INSERT INTO links VALUES (?, ?, ?)')
      .run(digestOf(code), userId, Date.now() + lifetimeMs);
    return `${consoleUrl}sign-in?code=${code}`;
  }

  userOfLink(code: string): User | undefined {
    return this.#read<User>(
      `SELECT user_id AS id, 'admin' AS role, NULL AS queues FROM links WHERE digest = ? AND expires_at > ?`,
      digestOf(code),
      Date.now(),
    )[0];
  }

  openSession(grant: Grant, lifetimeMs: number): string {
    const secret = newSecret();
    this.#db.prepare('DELETE FROM sessions WHERE expires_at < ?').run(Date.now());
    this.#db
      .prepare(
        'INSERT INTO sessions (user_id, role, queues, digest, token_id, expires_at) VALUES (?, ?, ?, ?, ?, ?)',
      )
      .run(...columnsOf(grant), digestOf(secret), grant.tokenId ?? null, Date.now() + lifetimeMs);
    return secret;
  }

  userOfSession(secret: string): User | undefined {
    return this.#read<User>(
      `SELECT sessions.user_id AS id, sessions.role, sessions.queues
       FROM sessions LEFT JOIN tokens ON tokens.id = token_id
       WHERE sessions.digest = ? AND expires_at > ? AND revoked_at IS NULL`,
      digestOf(secret),
      Date.now(),
    )[0];
  }

  closeSession(secret: string): void {
    this.#db.prepare('DELETE FROM sessions WHERE digest = ?').run(digestOf(secret));
  }

  close(): void {
    this.#db.close();
  }

  #read<Row extends User>(query: string, ...values: unknown[]): Row[] {
    return this.#db
      .prepare<unknown[], Omit<Row, 'queues'> & { queues: string | null }>(query)
      .all(...values)
      .map((row) => ({ ...row, queues: row.queues === null ? undefined : JSON.parse(row.queues) }) as Row);
  }
}
