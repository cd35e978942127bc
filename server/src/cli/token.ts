import { type Role, roles } from '@queue-inspector/shared/contracts';
import { Command, Option } from 'commander';
import { Access } from '../access/access.ts';
import { StartError } from '../config/start-error.ts';
import { settingsOf, withStorageOptions } from './options.ts';

function withAccess(command: Command, work: (access: Access) => void): void {
  const access = new Access(settingsOf(command).dataDir);
  try {
    work(access);
  } finally {
    access.close();
  }
}

export const tokenCommand = new Command('token').description('manage API tokens');

withStorageOptions(tokenCommand.command('create'))
  .description('print a new token; it is not shown again')
  .requiredOption('--user <id>', 'who the ledger will name')
  .addOption(new Option('--role <role>', 'what the token may do').choices(roles).makeOptionMandatory())
  .action(({ user, role }: { user: string; role: Role }, command: Command) => {
    const id = user.trim();
    if (!/^\P{Cc}{1,200}$/u.test(id)) throw new StartError('--user must be one line of 1 to 200 characters.');
    withAccess(command, (access) => console.log(access.createToken({ id, role })));
  });

withStorageOptions(tokenCommand.command('list'))
  .description('list tokens: id, user, role, creation time and status')
  .action((_flags, command: Command) =>
    withAccess(command, (access) => {
      for (const { id, user, role, createdAt, revokedAt } of access.listTokens()) {
        console.log(
          [id, user, role, new Date(createdAt).toISOString(), revokedAt ? 'revoked' : 'active'].join('\t'),
        );
      }
    }),
  );

withStorageOptions(tokenCommand.command('revoke'))
  .description('end a token and the sessions opened with it')
  .argument('<id>', 'the id that `token list` shows, or the token itself')
  .action((id: string, _flags, command: Command) =>
    withAccess(command, (access) => {
      if (!access.revokeToken(id.trim()))
        throw new StartError('There is no such token. `token list` shows their ids.');
    }),
  );
