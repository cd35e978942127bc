import {
  type AccessAction,
  type AccessList,
  InspectorError,
  type User,
} from '@queue-inspector/shared/contracts';
import { StartError } from '../../lib/start-error.ts';
import type { AccessStore, Account, Token } from '../../storage/access/access-store.ts';
import type { Intent, Ledger } from '../ledger/ledger.ts';
import { type Caller, toActor } from '../permissions/caller.ts';
import { describePermit } from '../permissions/permits.ts';
import { assertRole } from '../permissions/roles.ts';
import { readAccessList, toSessionId } from './access-list.ts';
import { type Access, createTokenId, LINK_MINUTES } from './access.ts';
import { localUserId } from './local-user.ts';
import { hashPassword } from './passwords.ts';
import { hashSecret } from './secrets.ts';

/** Whoever can open the stores. */
export const localAdmin = (): Caller => ({ id: localUserId(), ip: null, via: 'cli', role: 'admin' });

function assertMayAdminister(caller: Caller): void {
  assertRole(caller, 'admin');
  if (caller.queues) throw new InspectorError('forbidden', 'That takes the admin role on every queue.');
}

const toIntent = (by: Caller, action: AccessAction, selection?: string): Intent => ({
  actor: toActor(by),
  action,
  queue: null,
  state: null,
  reason: null,
  settings: { selection },
  requested: 1,
});

/** Changes who has access. Only the command line grants any. As with a queue, the intent is in the ledger first. */
export class Administration {
  readonly #store: AccessStore;
  readonly #access: Access;
  readonly #ledger: Ledger;

  constructor(store: AccessStore, access: Access, ledger: Ledger) {
    this.#store = store;
    this.#access = access;
    this.#ledger = ledger;
  }

  listAccounts(): Promise<Account[]> {
    return this.#store.listAccounts();
  }

  listTokens(): Promise<Token[]> {
    return this.#store.listTokens();
  }

  list(caller: Caller): Promise<AccessList> {
    assertMayAdminister(caller);
    return readAccessList(this.#store);
  }

  async addUser(user: User, password: string): Promise<void> {
    const passwordHash = await hashPassword(password);
    if ((await this.#store.listAccounts(user.id)).length > 0)
      throw new StartError('That user exists. To change a password or a role, remove the user first.');
    await this.#record(localAdmin(), 'add-user', `User ${user.id}: ${describePermit(user)}`, () =>
      this.#store.addAccount({ ...user, passwordHash, createdAt: Date.now() }),
    );
  }

  async removeUser(by: Caller, id: string): Promise<void> {
    await this.#ledger.check(toIntent(by, 'remove-user'), () => assertMayAdminister(by));
    if (!(await this.#store.hasUser(id)))
      throw new InspectorError('not_found', 'No account, token or session has that user.');
    const selection = `User ${id}, with their tokens and sessions`;
    await this.#record(by, 'remove-user', selection, () => this.#store.removeUser(id, Date.now()));
  }

  createToken(user: User, expiresAt: number | null): Promise<string> {
    const tokenId = createTokenId();
    const until = expiresAt === null ? '' : `, until ${new Date(expiresAt).toJSON()}`;
    const selection = `Token ${tokenId} of ${user.id}: ${describePermit(user)}${until}`;
    return this.#record(localAdmin(), 'create-token', selection, () =>
      this.#access.createToken(user, expiresAt, tokenId),
    );
  }

  async createLink(userId: string): Promise<string> {
    const running = await this.#store.findConsole();
    if (!running)
      throw new StartError('No console has started on this data folder or database. Start it first.');
    if (!running.takesLinks)
      throw new StartError('The console was started with `signIn.link: false`, so it takes no link.');
    const selection = `Sign-in link of ${userId}: admin, for ${LINK_MINUTES} minutes`;
    return this.#record(localAdmin(), 'create-link', selection, () =>
      this.#access.createLink(userId, running.url),
    );
  }

  async revokeToken(by: Caller, idOrToken: string): Promise<void> {
    await this.#ledger.check(toIntent(by, 'revoke-token'), () => assertMayAdminister(by));
    const [bySecret] = await this.#store.listTokens(hashSecret(idOrToken));
    const token = bySecret ?? (await this.listTokens()).find(({ tokenId }) => tokenId === idOrToken);
    if (!token)
      throw new InspectorError('not_found', 'There is no such token. `token list` shows their ids.');
    if (token.revokedAt !== null) return;
    const selection = `Token ${token.tokenId} of ${token.id}`;
    await this.#record(by, 'revoke-token', selection, () =>
      this.#store.revokeToken(token.tokenId, Date.now()),
    );
  }

  async endSession(by: Caller, id: string): Promise<void> {
    await this.#ledger.check(toIntent(by, 'end-session'), () => assertMayAdminister(by));
    const session = (await this.#store.listSessions(Date.now())).find((each) => toSessionId(each) === id);
    if (!session) throw new InspectorError('not_found', 'There is no such session. It may have ended.');
    await this.#record(by, 'end-session', `Session ${id} of ${session.id}`, () =>
      this.#store.deleteSession(session.digest),
    );
  }

  #record<Result>(
    by: Caller,
    action: AccessAction,
    selection: string,
    change: () => Promise<Result>,
  ): Promise<Result> {
    return this.#ledger.recordChange(toIntent(by, action, selection), () =>
      change().catch((error: unknown) =>
        Promise.reject(StartError.because('The change could not be stored', error)),
      ),
    );
  }
}
