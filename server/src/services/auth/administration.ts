import type { AccessAction, User } from '@queue-inspector/shared/contracts';
import { StartError } from '../../lib/start-error.ts';
import type { AccessStore, Account, Token } from '../../storage/access/access-store.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { describePermit } from '../permissions/permits.ts';
import { type Access, createTokenId, LINK_MINUTES } from './access.ts';
import { localUserId } from './local-user.ts';
import { hashPassword } from './passwords.ts';
import { hashSecret } from './secrets.ts';

/** Changes who has access, for whoever can open the stores. As with a queue, the intent is in the ledger first. */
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

  async addUser(user: User, password: string): Promise<void> {
    const passwordHash = await hashPassword(password);
    if ((await this.#store.listAccounts(user.id)).length > 0)
      throw new StartError('That user exists. To change a password or a role, remove the user first.');
    await this.#record('add-user', `User ${user.id}: ${describePermit(user)}`, () =>
      this.#store.addAccount({ ...user, passwordHash, createdAt: Date.now() }),
    );
  }

  async removeUser(id: string): Promise<void> {
    if (!(await this.#store.hasUser(id))) throw new StartError('No account, token or session has that user.');
    const selection = `User ${id}, with their tokens and sessions`;
    await this.#record('remove-user', selection, () => this.#store.removeUser(id, Date.now()));
  }

  createToken(user: User): Promise<string> {
    const tokenId = createTokenId();
    const selection = `Token ${tokenId} of ${user.id}: ${describePermit(user)}`;
    return this.#record('create-token', selection, () => this.#access.createToken(user, tokenId));
  }

  async createLink(userId: string): Promise<string> {
    const running = await this.#store.findConsole();
    if (!running) throw new StartError('No console has started on this data folder. Start it first.');
    if (!running.takesLinks)
      throw new StartError('The console was started with `signIn.link: false`, so it takes no link.');
    const selection = `Sign-in link of ${userId}: admin, for ${LINK_MINUTES} minutes`;
    return this.#record('create-link', selection, () => this.#access.createLink(userId, running.url));
  }

  async revokeToken(idOrToken: string): Promise<void> {
    const [bySecret] = await this.#store.listTokens(hashSecret(idOrToken));
    const token = bySecret ?? (await this.listTokens()).find(({ tokenId }) => tokenId === idOrToken);
    if (!token) throw new StartError('There is no such token. `token list` shows their ids.');
    if (token.revokedAt !== null) return;
    const selection = `Token ${token.tokenId} of ${token.id}`;
    await this.#record('revoke-token', selection, () => this.#store.revokeToken(token.tokenId, Date.now()));
  }

  #record<Result>(action: AccessAction, selection: string, change: () => Promise<Result>): Promise<Result> {
    const actor = { id: localUserId(), ip: null, via: 'cli' } as const;
    const intent = {
      actor,
      action,
      queue: null,
      state: null,
      reason: null,
      settings: { selection },
      requested: 1,
    };
    return this.#ledger.recordChange(intent, () =>
      change().catch((error: unknown) =>
        Promise.reject(StartError.because('The change could not be stored', error)),
      ),
    );
  }
}
