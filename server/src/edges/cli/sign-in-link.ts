import { Command } from 'commander';
import { LINK_MINUTES } from '../../services/auth/access.ts';
import { localUserId } from '../../services/auth/local-user.ts';
import { StartError } from '../../lib/start-error.ts';
import { administer } from './access.ts';
import { NAME_THE_STORAGE, withStorageOptions } from './options.ts';

export const signInLinkCommand = withStorageOptions(new Command('sign-in-link'))
  .description(
    `print a link that signs you in to the running console as an admin, for ${LINK_MINUTES} minutes`,
  )
  .action(async (_flags, command: Command) => {
    const link = await administer(command, async (administration, storage) => {
      // Opening would create the folder that was mistyped.
      if (!(await storage.exists()))
        throw new StartError(`No console has run on ${storage.where}. ${NAME_THE_STORAGE}`);
      return administration.createLink(localUserId());
    });
    console.log(link);
  });
