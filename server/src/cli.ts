#!/usr/bin/env node
import { Command } from 'commander';
import { auditCommand } from './cli/audit.ts';
import { doctorCommand } from './cli/doctor.ts';
import { mcpCommand } from './cli/mcp.ts';
import { runProgram } from './cli/process.ts';
import { serveCommand } from './cli/serve.ts';
import { signInLinkCommand } from './cli/sign-in-link.ts';
import { tokenCommand } from './cli/token.ts';
import { userCommand } from './cli/user.ts';

await runProgram(
  new Command('queue-inspector')
    .description('The on-call console for Redis job queues')
    .addCommand(serveCommand, { isDefault: true })
    .addCommand(mcpCommand)
    .addCommand(signInLinkCommand)
    .addCommand(tokenCommand)
    .addCommand(userCommand)
    .addCommand(doctorCommand)
    .addCommand(auditCommand),
);
