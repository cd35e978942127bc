import { InspectorError, type Role, roles, type User } from '@queue-inspector/shared/contracts';
import { type Command, Option } from 'commander';
import { type Flags, loadSettings, type Settings } from '../../config/settings.ts';
import { QueuePatterns } from '../../config/sign-in.ts';
import { createInspector, type Inspector } from '../../index.ts';
import { silentLog } from '../../lib/log.ts';
import { StartError } from '../../lib/start-error.ts';
import type { Administration } from '../../services/auth/administration.ts';
import { isUserId } from '../../services/permissions/permits.ts';

// What the `user`, `token` and `sign-in-link` commands share.

/** Not from all the flags, since `--queues` is not the setting of that name. */
function readStorageSettings(command: Command): Settings {
  const { dataDir, database, config } = command.opts<Flags>();
  return loadSettings({ dataDir, database, config }, process.env);
}

export async function administer<Result>(
  command: Command,
  work: (administration: Administration, storage: Inspector['storage']) => Promise<Result>,
): Promise<Result> {
  const inspector = createInspector(readStorageSettings(command), silentLog);
  try {
    return await work(inspector.administration, inspector.storage);
  } catch (error) {
    throw error instanceof InspectorError ? new StartError(error.message) : error;
  } finally {
    await inspector.close();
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

export function parseUser(name: string, { role, queues }: PermitFlags): User {
  const id = name.trim();
  if (!isUserId(id)) throw new StartError('A user’s id must be one line of 1 to 200 characters.');
  // An unset shell variable leaves this blank, which must not mean every queue.
  const patterns = QueuePatterns.optional().safeParse(queues);
  if (!patterns.success) throw new StartError('--queues must name at least one queue or pattern.');
  return { id, role, queues: patterns.data };
}

export const formatQueues = ({ queues }: User) => queues?.join() ?? '*';
