import { Command } from 'commander';
import { LINK_MINUTES } from '../../services/auth/access.ts';
import { localUserId } from '../../services/auth/local-user.ts';
import { hasStores } from '../../storage/stores.ts';
import { StartError } from '../../lib/start-error.ts';
import { administer, readStorageSettings } from './access.ts';
import { withStorageOptions } from './options.ts';

export const signInLinkCommand = withStorageOptions(new Command('sign-in-link'))
  .description(
    `print a link that signs you in to the running console as an admin, for ${LINK_MINUTES} minutes`,
  )
  .action(async (_flags, command: Command) => {
    const settings = readStorageSettings(command);
    // Opening would create the folder that was mistyped.
    if (!hasStores(settings))
      throw new StartError(`No console has run on ${settings.dataDir}. Name its folder with --data-dir.`);
    console.log(await administer(command, (administration) => administration.createLink(localUserId())));
  });
