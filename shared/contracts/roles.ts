import type { Action } from '../backends/index.ts';

export const roles = ['viewer', 'operator', 'admin'] as const;
export type Role = (typeof roles)[number];

export function roleNeededFor(action: Action): Role {
  return action === 'obliterate' ? 'admin' : 'operator';
}

export function roleAllows(role: Role, action: Action): boolean {
  return roles.indexOf(role) >= roles.indexOf(roleNeededFor(action));
}
