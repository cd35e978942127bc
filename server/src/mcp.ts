#!/usr/bin/env node
import { mcpCommand } from './cli/mcp.ts';
import { runProgram } from './cli/process.ts';

await runProgram(mcpCommand.name('queue-inspector-mcp'));
