import { Command, Option } from 'commander';
import { withRedisOptions } from './options.ts';

export const mcpCommand = withRedisOptions(new Command('mcp'))
  .description('run the MCP server on stdio')
  .addOption(
    new Option('--url <url>', 'act through this console, as the user of QUEUE_INSPECTOR_TOKEN').conflicts([
      'redis',
      'readOnly',
      'dataDir',
      'database',
      'config',
    ]),
  )
  .action(async (flags: { url?: string }, command: Command) =>
    (await import('./serve-stdio.ts')).serveMcp(flags, command),
  );
