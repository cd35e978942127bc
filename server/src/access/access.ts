import { createHash, randomBytes } from 'node:crypto';
import type { User } from '@queue-inspector/shared/contracts';
import { type Database, openDatabase, type Schema } from '../store/database.ts';
import { DAY } from '../time.ts';

const schema: Schema = {
  file: 'access.sqlite',
  synchronous: 'FULL',
  migrations: [
    `CREATE TABLE tokens (
       id TEXT PRIMARY KEY,
       digest TEXT NOT NULL UNIQUE,
       user_id TEXT NOT NULL,
       role TEXT NOT NULL,
       created_at INTEGER NOT NULL,
       revoked_at INTEGER
     ) STRICT;
     CREATE TABLE sessions (
       digest TEXT PRIMARY KEY,
       user_id TEXT NOT NULL,
       role TEXT NOT NULL,
       token_id TEXT REFERENCES tokens,
       expires_at INTEGER NOT NULL
     ) STRICT;`,
  ],
};

export const SESSION_LIFETIME_MS = 7 * DAY;

export interface Token {
  id: string;
  user: string;
  role: User['role'];
  createdAt: number;
  revokedAt: number | null;
}

/** A user, and the token that vouches for them if there is one. */
export interface Grant extends User {
  tokenId: string | null;
}

export const newSecret = () => randomBytes(32).toString('base64url');

/** Secrets are random and long, so a fast hash is enough to keep them out of the file. */
export const digestOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

/** API tokens and browser sessions. */
export class Access {
  readonly #db: Database;

  constructor(dataDir: string) {
    this.#db = openDatabase(dataDir, schema);
  }

  createToken(user: User): string {
    const id = randomBytes(4).toString('hex');
    const token = `qi_${id}_${newSecret()}`;
    this.#db
      .prepare('INSERT INTO tokens (id, digest, user_id, role, created_at) VALUES (?, ?, ?, ?, ?)')
      .run(id, digestOf(token), user.id, user.role, Date.now());
    return token;
  }

  listTokens(): Token[] {
    return this.#db
      .prepare<[], Token>(
        'SELECT id, user_id AS user, role, created_at AS createdAt, revoked_at AS revokedAt FROM tokens ORDER BY rowid',
      )
      .all();
  }

  /** Takes a token or its id. The sessions opened with it end too. False if there is no such token. */
  revokeToken(idOrToken: string): boolean {
    const { changes } = this.#db
      .prepare('UPDATE tokens SET revoked_at = coalesce(revoked_at, ?) WHERE id = ? OR digest = ?')
      .run(Date.now(), idOrToken, digestOf(idOrToken));
    return changes > 0;
  }

  grantOfToken(token: string): Grant | undefined {
    return this.#db
      .prepare<[string], Grant>(
        'SELECT user_id AS id, role, id AS tokenId FROM tokens WHERE digest = ? AND revoked_at IS NULL',
      )
      .get(digestOf(token));
  }

  openSession({ id, role, tokenId }: Grant): string {
    const secret = newSecret();
    this.#db.prepare('DELETE FROM sessions WHERE expires_at < ?').run(Date.now());
    this.#db
      .prepare('INSERT INTO sessions (digest, user_id, role, token_id, expires_at) VALUES (?, ?, ?, ?, ?)')
      .run(digestOf(secret), id, role, tokenId, Date.now() + SESSION_LIFETIME_MS);
    return secret;
  }

  grantOfSession(secret: string): Grant | undefined {
    return this.#db
      .prepare<[string, number], Grant>(
        `SELECT sessions.user_id AS id, sessions.role, token_id AS tokenId
         FROM sessions LEFT JOIN tokens ON tokens.id = token_id
         WHERE sessions.digest = ? AND expires_at > ? AND revoked_at IS NULL`,
      )
      .get(digestOf(secret), Date.now());
  }

  closeSession(secret: string): void {
    this.#db.prepare('DELETE FROM sessions WHERE digest = ?').run(digestOf(secret));
  }

  close(): void {
    this.#db.close();
  }
}
