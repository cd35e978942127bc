import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { LINK_MINUTES } from '../../services/auth/access.ts';
import { localUserId } from '../../services/auth/local-user.ts';
import { schema } from '../../storage/access/schema.ts';
import { StartError } from '../../lib/start-error.ts';
import { administer, dataDirOf } from './access.ts';
import { withStorageOptions } from './options.ts';

export const signInLinkCommand = withStorageOptions(new Command('sign-in-link'))
  .description(
    `print a link that signs you in to the running console as an admin, for ${LINK_MINUTES} minutes`,
  )
  .action((_flags, command: Command) => {
    const dataDir = dataDirOf(command);
    // Opening would create the folder that was mistyped.
    if (!existsSync(join(dataDir, schema.file)))
      throw new StartError(`No console has run on ${dataDir}. Name its folder with --data-dir.`);
    administer(command, (administration) => console.log(administration.createLink(localUserId())));
  });
