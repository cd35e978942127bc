import type { Role, SignInMethod, User } from '@queue-inspector/shared/contracts';
import type { Kysely } from 'kysely';
import type { AccessTables } from './schema.ts';

export interface Account extends User {
  passwordHash: string;
  createdAt: number;
}

export interface Token extends User {
  tokenId: string;
  createdAt: number;
  revokedAt: number | null;
  expiresAt: number | null;
  lastUsedAt: number | null;
}

export interface StoredSession extends User {
  digest: string;
  /** A session that was opened with a token ends with it. */
  tokenId: string | null;
  method: SignInMethod | null;
  ip: string | null;
  createdAt: number | null;
  expiresAt: number;
  lastUsedAt: number | null;
}

export interface Person extends User {
  method: SignInMethod | null;
  lastUsedAt: number;
}

const userColumns = ['user_id as id', 'role', 'queues', 'created_at as createdAt'] as const;

const toRow = ({ id, role, queues }: User) => ({
  user_id: id,
  role,
  queues: queues ? JSON.stringify(queues) : null,
});

function toUser<Row extends { id: string; role: Role; queues: string | null }>({ queues, ...row }: Row) {
  return { ...row, queues: queues === null ? undefined : (JSON.parse(queues) as string[]) };
}

/** Accounts, tokens, sign-in links and sessions. It is given digests, never secrets. */
export class AccessStore {
  readonly #db: Kysely<AccessTables>;

  constructor(db: Kysely<AccessTables>) {
    this.#db = db;
  }

  async addAccount(account: Account): Promise<void> {
    const row = { ...toRow(account), password_hash: account.passwordHash, created_at: account.createdAt };
    await this.#db.insertInto('accounts').values(row).execute();
  }

  /** Oldest first: all of them, or the one with that id. */
  async listAccounts(id?: string): Promise<Account[]> {
    const all = this.#db.selectFrom('accounts').select([...userColumns, 'password_hash as passwordHash']);
    const query = id === undefined ? all.orderBy('created_at') : all.where('user_id', '=', id);
    return (await query.execute()).map(toUser);
  }

  async addToken(token: Omit<Token, 'revokedAt' | 'lastUsedAt'>, digest: string): Promise<void> {
    const row = {
      ...toRow(token),
      id: token.tokenId,
      digest,
      created_at: token.createdAt,
      expires_at: token.expiresAt,
    };
    await this.#db.insertInto('tokens').values(row).execute();
  }

  /** Oldest first, revoked ones too: all of them, or the one with that digest. */
  async listTokens(digest?: string): Promise<Token[]> {
    const all = this.#db
      .selectFrom('tokens')
      .select([
        ...userColumns,
        'id as tokenId',
        'revoked_at as revokedAt',
        'expires_at as expiresAt',
        'last_used_at as lastUsedAt',
      ]);
    const query = digest === undefined ? all.orderBy('created_at') : all.where('digest', '=', digest);
    return (await query.execute()).map(toUser);
  }

  async revokeToken(tokenId: string, at: number): Promise<void> {
    await this.#revoke(this.#db, at).where('id', '=', tokenId).execute();
  }

  /** Whether the user has an account, a link, a session or a token that is not revoked, or has come in. */
  async hasUser(id: string): Promise<boolean> {
    const rowsIn = (table: 'accounts' | 'links' | 'sessions' | 'tokens' | 'people') =>
      this.#db.selectFrom(table).select('user_id').where('user_id', '=', id);
    const tokens = rowsIn('tokens').where('revoked_at', 'is', null);
    const rows = await tokens
      .union([rowsIn('accounts'), rowsIn('links'), rowsIn('sessions'), rowsIn('people')])
      .execute();
    return rows.length > 0;
  }

  /** Deletes the user's account, links and sessions, and revokes their tokens. */
  removeUser(id: string, at: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      for (const table of ['accounts', 'links', 'sessions', 'people'] as const)
        await db.deleteFrom(table).where('user_id', '=', id).execute();
      await this.#revoke(db, at).where('user_id', '=', id).execute();
    });
  }

  replaceConsole(url: string, takesLinks: boolean): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('console').execute();
      await db
        .insertInto('console')
        .values({ url, takes_links: Number(takesLinks) })
        .execute();
    });
  }

  async findConsole(): Promise<{ url: string; takesLinks: boolean } | undefined> {
    const row = await this.#db.selectFrom('console').selectAll().executeTakeFirst();
    return row && { url: row.url, takesLinks: row.takes_links === 1 };
  }

  async addLink(digest: string, userId: string, expiresAt: number): Promise<void> {
    await this.#db.insertInto('links').values({ digest, user_id: userId, expires_at: expiresAt }).execute();
  }

  async deleteLinks(expiringBefore: number): Promise<void> {
    await this.#db.deleteFrom('links').where('expires_at', '<', expiringBefore).execute();
  }

  async findLinkUserId(digest: string, now: number): Promise<string | undefined> {
    const current = this.#db.selectFrom('links').select('user_id').where('expires_at', '>', now);
    return (await current.where('digest', '=', digest).executeTakeFirst())?.user_id;
  }

  /** Also deletes the sessions that have expired by `now`. */
  async addSession(session: Omit<StoredSession, 'createdAt' | 'lastUsedAt'>, now: number): Promise<void> {
    const { digest, tokenId, method, ip, expiresAt } = session;
    await this.#db.deleteFrom('sessions').where('expires_at', '<', now).execute();
    const times = { created_at: now, last_used_at: now, expires_at: expiresAt };
    await this.#db
      .insertInto('sessions')
      .values({ ...toRow(session), digest, token_id: tokenId, method, ip, ...times })
      .execute();
  }

  /** All of them, or the one with that digest. Leaves out those that have ended, by themselves or with their token. */
  async listSessions(now: number, digest?: string): Promise<StoredSession[]> {
    const endedTokens = this.#db
      .selectFrom('tokens')
      .select('id')
      .where((eb) => eb.or([eb('revoked_at', 'is not', null), eb('tokens.expires_at', '<=', now)]));
    const all = this.#db
      .selectFrom('sessions')
      .select([
        ...userColumns,
        'digest',
        'token_id as tokenId',
        'method',
        'ip',
        'expires_at as expiresAt',
        'last_used_at as lastUsedAt',
      ])
      .where('expires_at', '>', now)
      .where((eb) => eb.or([eb('token_id', 'is', null), eb('token_id', 'not in', endedTokens)]));
    return (await (digest === undefined ? all : all.where('digest', '=', digest)).execute()).map(toUser);
  }

  /** All of them, or the one with that id. */
  async listPeople(id?: string): Promise<Person[]> {
    const all = this.#db
      .selectFrom('people')
      .select(['user_id as id', 'role', 'queues', 'method', 'last_used_at as lastUsedAt']);
    return (await (id === undefined ? all : all.where('user_id', '=', id)).execute()).map(toUser);
  }

  /** Notes that somebody has come in, and with which token or session. */
  recordUse(
    person: Person,
    { tokenId, digest }: { tokenId?: string | null; digest?: string },
  ): Promise<void> {
    const used = { last_used_at: person.lastUsedAt };
    const row = { ...toRow(person), method: person.method, ...used };
    return this.#db.transaction().execute(async (db) => {
      await db
        .insertInto('people')
        .values(row)
        .onConflict((known) => known.column('user_id').doUpdateSet(row))
        .execute();
      if (tokenId) await db.updateTable('tokens').set(used).where('id', '=', tokenId).execute();
      if (digest) await db.updateTable('sessions').set(used).where('digest', '=', digest).execute();
    });
  }

  async deleteSession(digest: string): Promise<void> {
    await this.#db.deleteFrom('sessions').where('digest', '=', digest).execute();
  }

  #revoke(db: Kysely<AccessTables>, at: number) {
    return db.updateTable('tokens').set({ revoked_at: at }).where('revoked_at', 'is', null);
  }
}
