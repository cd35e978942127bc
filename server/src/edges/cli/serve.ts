import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import { type Access, LINK_MINUTES } from '../../services/auth/access.ts';
import { localUserId } from '../../services/auth/local-user.ts';
import { everyQueue } from '../../services/permissions/scope.ts';
import type { Settings } from '../../config/settings.ts';
import { StartError } from '../../lib/start-error.ts';
import { createInspector } from '../../index.ts';
import { createLog, type Log } from '../../lib/log.ts';
import { readSettings, withRedisOptions } from './options.ts';
import { toOwnUrl } from './own-url.ts';
import { exitOnSignal } from './process.ts';

/** A link is printed only while it is the one way in, since the output may go to a log that many read. */
async function invite(
  access: Access,
  { signIn, database }: Settings,
  consoleUrl: string,
  log: Log,
): Promise<string> {
  const address = `Sign in at ${consoleUrl}`;
  try {
    await access.registerConsole(consoleUrl, database !== undefined);
    if (!signIn.link) return address;
    if (!(await access.isLinkTheOnlyWayIn()))
      return `${address}\nFor a link that signs you in as an admin, run \`queue-inspector sign-in-link\`.`;
    return `Sign in as ${localUserId()}:
  ${await access.createLink(localUserId(), consoleUrl)}
The link works for ${LINK_MINUTES} minutes. \`queue-inspector sign-in-link\` prints a new one.`;
  } catch (error) {
    // With a full disk, tokens and open sessions still work.
    log.warn({ err: error }, 'No sign-in link could be stored');
    return address;
  }
}

async function serve(settings: Settings): Promise<void> {
  const log = createLog();
  const inspector = createInspector(settings, log);
  await inspector.start();
  const { buildApp, shutDown } = await import('../http/app.ts');
  const app = await buildApp(inspector, settings, log);

  try {
    await app.listen({ host: settings.host, port: settings.port });
  } catch (error) {
    throw StartError.because(
      `Cannot listen on ${settings.host}:${settings.port}. Try another --port or --host`,
      error,
    );
  }

  exitOnSignal(async () => {
    log.info('Stopping, once any batch in flight has finished');
    await shutDown(app, inspector);
  });

  const consoleUrl = toOwnUrl(settings, (app.server.address() as AddressInfo).port);
  const connections = inspector.registry.connections.map(({ redis }) => redis.address).join(', ');
  console.log(`Queue Inspector is watching ${connections}${settings.readOnly ? ', read-only' : ''}.
Its ledger is in ${inspector.storage.where}.

${await invite(inspector.access, settings, consoleUrl, log)}
`);
  inspector.keepHistory();
  inspector.sendAlerts(consoleUrl);
  // Also finds the queues before the first viewer comes.
  for (const { status, error } of (await inspector.sampler.current(everyQueue)).connections) {
    if (status === 'down')
      console.log(`${error}\nIt keeps trying. The \`doctor\` command says what to mend.\n`);
  }
}

export const serveCommand = withRedisOptions(new Command('serve'))
  .description('run the console (the default)')
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .option('--port <number>', 'the port to listen on; 0 takes a free one (default: 4747)')
  .option('--base-path <path>', 'the path a proxy serves the console under (default: /)')
  .option('--public-url <url>', 'the address people reach the console at')
  .action((_flags, command: Command) => serve(readSettings(command)));
