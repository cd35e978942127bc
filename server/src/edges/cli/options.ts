import type { Command } from 'commander';
import { loadSettings, type Settings } from '../../config/settings.ts';

export const NAME_THE_STORAGE = 'Name its folder with --data-dir, or its database with --database.';

/** The flags that every command takes. */
export function withStorageOptions(command: Command): Command {
  return (
    command
      // The value of a mistyped flag may hold a password.
      .configureOutput({
        outputError: (text, write) => write(text.replace(/(unknown option '[^=']*)=.*'/s, "$1'")),
      })
      .option('--data-dir <folder>', 'where the ledger and tokens are kept (default: your user data folder)')
      .option('--database <url>', 'a PostgreSQL URL, in place of the data folder')
      .option('--config <file>', 'a YAML config file')
  );
}

/** The flags of a command that talks to Redis. */
export function withRedisOptions(command: Command): Command {
  return withStorageOptions(command)
    .option(
      '--redis <url>',
      'a Redis URL; repeat as NAME=URL for several (default: redis://localhost:6379)',
      (url, earlier?: string[]) => [...(earlier ?? []), url],
    )
    .option('--read-only', 'refuse every write');
}

export const readSettings = (command: Command, env = process.env): Settings =>
  loadSettings(command.opts(), env);
