#!/usr/bin/env node
import { Command } from 'commander';
import { serveCommand } from './cli/serve.ts';
import { tokenCommand } from './cli/token.ts';
import { StartError } from './config/start-error.ts';
import { version } from './version.ts';

const program = new Command('queue-inspector')
  .description('The on-call console for Redis job queues')
  .version(version)
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(tokenCommand);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  program.error(`error: ${error.message}`);
}
