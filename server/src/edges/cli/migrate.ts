import { formatHead, type Head, InspectorError } from '@queue-inspector/shared/contracts';
import { Command } from 'commander';
import type { Settings } from '../../config/settings.ts';
import { createInspector } from '../../index.ts';
import { silentLog } from '../../lib/log.ts';
import { StartError } from '../../lib/start-error.ts';
import { copyToPostgres } from '../../storage/copy-to-postgres.ts';
import { readSettings, withStorageOptions } from './options.ts';

async function verify(settings: Settings, given?: Head) {
  const { ledgerChecks, storage, close } = createInspector(settings, silentLog);
  try {
    if (!(await ledgerChecks.hasLedger()))
      throw new StartError(`There is no ledger in ${storage.where}. Name its folder with --data-dir.`);
    const { damage, head } = await ledgerChecks.verify(given);
    if (damage) throw new StartError(`The ledger in ${storage.where} is damaged. ${damage.message}`);
    return head;
  } finally {
    await close();
  }
}

async function migrate(settings: Settings): Promise<void> {
  const { dataDir, database } = settings;
  if (!database) throw new StartError('Name the database with --database or QUEUE_INSPECTOR_DATABASE_URL.');
  const head = await verify({ ...settings, database: undefined });
  const hasCopied = await copyToPostgres(dataDir, database);
  await verify(settings, head);
  const outcome = hasCopied
    ? `Copied ${dataDir} to ${database.address}. Start the console with --database.`
    : `${database.address} holds this ledger already, so nothing was copied.`;
  console.log(`${outcome}\nIts chain is intact, with the folder’s head: ${formatHead(head)}`);
}

export const migrateCommand = withStorageOptions(new Command('migrate'))
  .description('copy a data folder into PostgreSQL')
  .action((_flags, command: Command) =>
    migrate(readSettings(command)).catch((error: unknown) => {
      throw error instanceof InspectorError ? new StartError(error.message) : error;
    }),
  );
