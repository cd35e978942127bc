import type { IncomingMessage } from 'node:http';
import { isUserId, type Permit, findPermit } from '../permissions/permits.ts';
import type { ProxySettings } from '../../config/sign-in.ts';
import { createProxyTest } from '../../config/trusted-proxies.ts';

/** Node reads a header as Latin-1, and proxies send UTF-8. */
const readHeader = ({ headersDistinct }: IncomingMessage, name = '') =>
  (headersDistinct[name] ?? []).map((value) => Buffer.from(value, 'latin1').toString());

/** Users whom a proxy has signed in, and names in a header. */
export class ProxyUsers {
  readonly #settings: ProxySettings;
  readonly #isProxy: ReturnType<typeof createProxyTest>;

  constructor(settings: ProxySettings, trustedProxies: string[]) {
    this.#settings = settings;
    this.#isProxy = createProxyTest(trustedProxies);
  }

  /** Without a permit, the proxy knows them but they have no role here. */
  find(request: IncomingMessage): { id: string; permit?: Permit } | undefined {
    if (!this.#isProxy(request.socket.remoteAddress)) return undefined;
    const { userHeader, groupsHeader, users, groups, everyone } = this.#settings;
    const [id, ...others] = readHeader(request, userHeader);
    // With two, the proxy has passed on one that the client made up.
    if (!isUserId(id) || others.length > 0) return undefined;
    const memberships = readHeader(request, groupsHeader).flatMap((list) =>
      list.split(',').map((name) => name.trim()),
    );
    return { id, permit: users.get(id) ?? findPermit(memberships, groups) ?? everyone };
  }
}
