import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { backendNames } from '@queue-inspector/shared/backends';
import { Command } from 'commander';
import { createInspector } from '../../index.ts';
import { createLog, type Log } from '../../lib/log.ts';
import { createMcpServer } from '../mcp/server.ts';
import { readSettings, withRedisOptions } from './options.ts';
import { exitOnSignal } from './process.ts';

/** Here an unknown name beside a known one is passed over, because existing client set-ups rely on that. */
function withKnownBackends(env: NodeJS.ProcessEnv, log: Log): NodeJS.ProcessEnv {
  const asked = (env.QUEUE_INSPECTOR_BACKENDS ?? '').toLowerCase().match(/[^\s,]+/g) ?? [];
  const known = asked.filter((name) => backendNames.some((backend) => backend === name));
  if (known.length === 0 || known.length === asked.length) return env;
  log.warn({ asked, known }, 'QUEUE_INSPECTOR_BACKENDS names an unknown backend');
  return { ...env, QUEUE_INSPECTOR_BACKENDS: known.join() };
}

async function serveMcp(command: Command): Promise<void> {
  const log = createLog();
  const settings = readSettings(command, withKnownBackends(process.env, log));
  const inspector = createInspector(settings, log);
  await inspector.start();
  const calls = new Set<Promise<unknown>>();
  const exit = exitOnSignal(() => inspector.close());

  // The SDK drops its unsent answers when its input ends, so it reads from one that never does.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  serveStdio(() => createMcpServer({ inspector, settings, log }, calls), {
    transport: new StdioServerTransport(input),
    onerror: (error) => log.warn(error.message),
  });

  await finished(process.stdin, { writable: false }).catch(() => {});
  do {
    await Promise.allSettled(calls);
    await nextTurn();
  } while (calls.size > 0);
  exit();
}

export const mcpCommand = withRedisOptions(new Command('mcp'))
  .description('run the MCP server on stdio')
  .action((_flags, command: Command) => serveMcp(command));
