import { Command } from 'commander';
import { administer, type PermitFlags, formatQueues, parseUser, withPermitOptions } from './access.ts';
import { withStorageOptions } from './options.ts';

export const tokenCommand = new Command('token').description('manage API tokens');

withPermitOptions(withStorageOptions(tokenCommand.command('create')))
  .description('print a new token; it is not shown again')
  .requiredOption('--user <id>', 'who the ledger will name')
  .action(async (flags: PermitFlags & { user: string }, command: Command) => {
    const user = parseUser(flags.user, flags);
    console.log(await administer(command, (administration) => administration.createToken(user)));
  });

withStorageOptions(tokenCommand.command('list'))
  .description('list tokens: id, user, role, creation time, status and queues')
  .action(async (_flags, command: Command) => {
    for (const token of await administer(command, (administration) => administration.listTokens())) {
      const { tokenId, id, role, createdAt, revokedAt } = token;
      const status = revokedAt ? 'revoked' : 'active';
      console.log(
        [tokenId, id, role, new Date(createdAt).toISOString(), status, formatQueues(token)].join('\t'),
      );
    }
  });

withStorageOptions(tokenCommand.command('revoke'))
  .description('end a token and the sessions opened with it')
  .argument('<id>', 'the id that `token list` shows, or the token itself')
  .action((id: string, _flags, command: Command) =>
    administer(command, (administration) => administration.revokeToken(id.trim())),
  );
