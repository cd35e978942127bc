import { InspectorError, type Role, roles, type User } from '@queue-inspector/shared/contracts';
import { type Command, Option } from 'commander';
import { pino } from 'pino';
import { Access } from '../../services/auth/access.ts';
import { Administration } from '../../services/auth/administration.ts';
import { isUserId } from '../../services/permissions/permits.ts';
import { QueuePatterns } from '../../config/sign-in.ts';
import { loadSettings } from '../../config/settings.ts';
import { StartError } from '../../lib/start-error.ts';
import { Ledger } from '../../services/ledger/ledger.ts';

// What the `user`, `token` and `sign-in-link` commands share.

/** Not from all the flags, since `--queues` is not the setting of that name. */
export function dataDirOf(command: Command): string {
  const { dataDir, config } = command.opts<{ dataDir?: string; config?: string }>();
  return loadSettings({ dataDir, config }, process.env).dataDir;
}

export function withAccess(command: Command, work: (access: Access) => void): void {
  const access = new Access(dataDirOf(command));
  try {
    work(access);
  } finally {
    access.close();
  }
}

export function administer(command: Command, work: (administration: Administration) => void): void {
  const ledger = new Ledger(dataDirOf(command), pino({ enabled: false }));
  try {
    withAccess(command, (access) => work(new Administration(access, ledger)));
  } catch (error) {
    throw error instanceof InspectorError ? new StartError(error.message) : error;
  } finally {
    ledger.close();
  }
}

export interface PermitFlags {
  role: Role;
  queues?: string;
}

export const withPermitOptions = (command: Command) =>
  command
    .addOption(new Option('--role <role>', 'what they may do').choices(roles).makeOptionMandatory())
    .option(
      '--queues <patterns>',
      'only the queues with these names, such as "mail,billing-*" (default: all)',
      (patterns, earlier?: string) => (earlier ? `${earlier},${patterns}` : patterns),
    );

export function userOf(name: string, { role, queues }: PermitFlags): User {
  const id = name.trim();
  if (!isUserId(id)) throw new StartError('A user’s id must be one line of 1 to 200 characters.');
  // An unset shell variable leaves this blank, which must not mean every queue.
  const patterns = QueuePatterns.optional().safeParse(queues);
  if (!patterns.success) throw new StartError('--queues must name at least one queue or pattern.');
  return { id, role, queues: patterns.data };
}

export const queuesCell = ({ queues }: User) => queues?.join() ?? '*';
