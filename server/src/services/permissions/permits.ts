import { type Role, roles } from '@queue-inspector/shared/contracts';
import type { Scope } from './scope.ts';

/** A role, on every queue or on some. */
export interface Permit extends Scope {
  role: Role;
}

/** The highest role, on the queues of the permits that give it. A lower permit never widens a higher one. */
export function pickStrongest(permits: Permit[]): Permit | undefined {
  const role = roles.findLast((each) => permits.some((permit) => permit.role === each));
  if (!role) return undefined;
  const scopes = permits.filter((permit) => permit.role === role).map(({ queues }) => queues);
  return scopes.every((queues) => queues !== undefined)
    ? { role, queues: [...new Set(scopes.flat())] }
    : { role };
}

export function findPermit(groups: string[], permits: Map<string, Permit>): Permit | undefined {
  return pickStrongest(groups.flatMap((group) => permits.get(group) ?? []));
}

export const describePermit = ({ role, queues }: Permit) =>
  `${role} on ${queues?.join(', ') ?? 'every queue'}`;

/** An id goes into the ledger and into lists of one line each. */
export const isUserId = (id: unknown): id is string => typeof id === 'string' && /^\P{Cc}{1,200}$/u.test(id);
