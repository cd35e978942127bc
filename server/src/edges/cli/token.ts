import { Command } from 'commander';
import { administer, type PermitFlags, queuesCell, userOf, withAccess, withPermitOptions } from './access.ts';
import { withStorageOptions } from './options.ts';

export const tokenCommand = new Command('token').description('manage API tokens');

withPermitOptions(withStorageOptions(tokenCommand.command('create')))
  .description('print a new token; it is not shown again')
  .requiredOption('--user <id>', 'who the ledger will name')
  .action((flags: PermitFlags & { user: string }, command: Command) => {
    const user = userOf(flags.user, flags);
    administer(command, (administration) => console.log(administration.createToken(user)));
  });

withStorageOptions(tokenCommand.command('list'))
  .description('list tokens: id, user, role, creation time, status and queues')
  .action((_flags, command: Command) =>
    withAccess(command, (access) => {
      for (const token of access.listTokens()) {
        const { tokenId, id, role, createdAt, revokedAt } = token;
        const status = revokedAt ? 'revoked' : 'active';
        console.log(
          [tokenId, id, role, new Date(createdAt).toISOString(), status, queuesCell(token)].join('\t'),
        );
      }
    }),
  );

withStorageOptions(tokenCommand.command('revoke'))
  .description('end a token and the sessions opened with it')
  .argument('<id>', 'the id that `token list` shows, or the token itself')
  .action((id: string, _flags, command: Command) =>
    administer(command, (administration) => administration.revokeToken(id.trim())),
  );
