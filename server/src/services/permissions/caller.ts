import type { Actor, Role } from '@queue-inspector/shared/contracts';
import type { Scope } from './scope.ts';

/** Who asks, how they came, and what they may do. */
export interface Caller extends Actor, Scope {
  role: Role;
}

/** What the ledger records of a caller. */
export const toActor = ({ id, ip, via, client }: Caller): Actor => ({ id, ip, via, client });
