#!/usr/bin/env node
import { mcpCommand } from './mcp.ts';
import { runProgram } from './process.ts';

await runProgram(mcpCommand.name('queue-inspector-mcp'));
