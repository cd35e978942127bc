import type { IncomingMessage } from 'node:http';
import { isUserId, type Permit, findPermit } from '../permissions/permits.ts';
import type { ProxySettings } from '../../config/sign-in.ts';

/** Node reads a header as Latin-1, and proxies send UTF-8. */
const readHeader = ({ headersDistinct }: IncomingMessage, name = '') =>
  (headersDistinct[name] ?? []).map((value) => Buffer.from(value, 'latin1').toString());

/** Somebody whom a proxy or a host application has signed in. Without a permit, they have no role here. */
export interface NamedUser {
  id: string;
  method: 'proxy' | 'host';
  permit?: Permit;
}

/** Only for a request from a trusted proxy. */
export function readProxyUser(request: IncomingMessage, settings: ProxySettings): NamedUser | undefined {
  const { userHeader, groupsHeader, users, groups, everyone } = settings;
  const [id, ...others] = readHeader(request, userHeader);
  // With two, the proxy has passed on one that the client made up.
  if (!isUserId(id) || others.length > 0) return undefined;
  const memberships = readHeader(request, groupsHeader).flatMap((list) =>
    list.split(',').map((name) => name.trim()),
  );
  return { id, method: 'proxy', permit: users.get(id) ?? findPermit(memberships, groups) ?? everyone };
}
