import type { AccessAction, User } from '@queue-inspector/shared/contracts';
import { StartError } from '../../lib/start-error.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { type Access, LINK_MINUTES, newTokenId } from './access.ts';
import { localUserId } from './local-user.ts';
import { describePermit } from '../permissions/permits.ts';

/** Changes who has access. As with a queue, the intent is in the ledger first. */
export class Administration {
  readonly #access: Access;
  readonly #ledger: Ledger;

  constructor(access: Access, ledger: Ledger) {
    this.#access = access;
    this.#ledger = ledger;
  }

  addUser(user: User, passwordHash: string): void {
    if (this.#access.findAccount(user.id))
      throw new StartError('That user exists. To change a password or a role, remove the user first.');
    this.#recorded('add-user', `User ${user.id}: ${describePermit(user)}`, () =>
      this.#access.addAccount(user, passwordHash),
    );
  }

  removeUser(id: string): void {
    if (!this.#access.knowsUser(id)) throw new StartError('No account, token or session has that user.');
    this.#recorded('remove-user', `User ${id}, with their tokens and sessions`, () =>
      this.#access.removeUser(id),
    );
  }

  createToken(user: User): string {
    const tokenId = newTokenId();
    return this.#recorded('create-token', `Token ${tokenId} of ${user.id}: ${describePermit(user)}`, () =>
      this.#access.createToken(user, tokenId),
    );
  }

  createLink(userId: string): string {
    const running = this.#access.findConsole();
    if (!running) throw new StartError('No console has started on this data folder. Start it first.');
    if (!running.takesLinks)
      throw new StartError('The console was started with `signIn.link: false`, so it takes no link.');
    return this.#recorded(
      'create-link',
      `Sign-in link of ${userId}: admin, for ${LINK_MINUTES} minutes`,
      () => this.#access.createLink(userId, running.url),
    );
  }

  revokeToken(idOrToken: string): void {
    const token = this.#access.findToken(idOrToken);
    if (!token) throw new StartError('There is no such token. `token list` shows their ids.');
    if (token.revokedAt !== null) return;
    this.#recorded('revoke-token', `Token ${token.tokenId} of ${token.id}`, () =>
      this.#access.revokeToken(token.tokenId),
    );
  }

  #recorded<Result>(action: AccessAction, selection: string, change: () => Result): Result {
    const { entry } = this.#ledger.open({
      actor: { id: localUserId(), ip: null, via: 'cli' },
      action,
      queue: null,
      state: null,
      reason: null,
      settings: { selection },
      requested: 1,
    });
    let result: Result;
    try {
      result = change();
    } catch (error) {
      const message = 'The change could not be stored';
      entry?.close('failed', { error: { code: 'internal', message: `${message}.` } });
      throw StartError.because(message, error);
    }
    entry?.settledQueue({ outcome: 'applied' });
    entry?.close('done');
    return result;
  }
}
