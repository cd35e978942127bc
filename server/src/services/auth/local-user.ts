import { userInfo } from 'node:os';

/** The account this process runs as. */
export function localUserId(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a number that has no name.
    return `uid-${process.getuid?.()}`;
  }
}
