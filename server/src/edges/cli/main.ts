#!/usr/bin/env node
import { Command } from 'commander';
import { auditCommand } from './audit.ts';
import { actingCommands } from './client/acting.ts';
import { readingCommands } from './client/reading.ts';
import { doctorCommand } from './doctor.ts';
import { mcpCommand } from './mcp.ts';
import { migrateCommand } from './migrate.ts';
import { runProgram } from './process.ts';
import { serveCommand } from './serve.ts';
import { signInLinkCommand } from './sign-in-link.ts';
import { testAlertCommand } from './test-alert.ts';
import { tokenCommand } from './token.ts';
import { userCommand } from './user.ts';

const program = new Command('queue-inspector')
  .description('The on-call console for Redis job queues')
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(mcpCommand)
  .addCommand(signInLinkCommand)
  .addCommand(tokenCommand)
  .addCommand(userCommand)
  .addCommand(doctorCommand)
  .addCommand(testAlertCommand)
  .addCommand(auditCommand)
  .addCommand(migrateCommand);
for (const command of [...readingCommands, ...actingCommands]) program.addCommand(command);

await runProgram(program);
