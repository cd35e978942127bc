import type { IncomingMessage } from 'node:http';
import { Permit } from '../../config/sign-in.ts';
import { USER_HEADER } from '../../lib/mount-headers.ts';
import { isUserId } from '../permissions/permits.ts';
import type { NamedUser } from './proxy-users.ts';

/** Who the host application's `authenticate` has named. Only for a request that is known to come from its handler. */
export function readHostUser({ headers }: IncomingMessage): NamedUser | undefined {
  const { id: given, ...permit } = JSON.parse(decodeURIComponent(String(headers[USER_HEADER] ?? '{}')));
  const id = typeof given === 'number' ? String(given) : given;
  return isUserId(id) ? { id, method: 'host', permit: Permit.safeParse(permit).data } : undefined;
}
