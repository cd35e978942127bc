import { type AddressInfo, isIPv6 } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Command } from 'commander';
import { Access } from '../access/access.ts';
import { localUserId } from '../access/local-user.ts';
import type { Settings } from '../config/settings.ts';
import { StartError } from '../config/start-error.ts';
import { openCore } from '../core.ts';
import { buildApp } from '../http/app.ts';
import { SignIns } from '../http/sign-ins.ts';
import { createLog } from '../log.ts';
import { Webhook } from '../monitoring/webhook.ts';
import { settingsOf, withRedisOptions } from './options.ts';
import { exitOnSignal } from './process.ts';

function ownUrl({ publicUrl, host, basePath }: Settings, port: number): string {
  const reachable = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return (
    (publicUrl?.origin ?? `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`) + basePath
  );
}

async function serve(settings: Settings): Promise<void> {
  const log = createLog();
  const core = openCore(settings, log);
  const access = new Access(settings.dataDir);
  const signIns = new SignIns(access, settings);
  const app = await buildApp({ core, settings, signIns }, log);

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
    // Whoever waits for an operation hears how it ended before the connections are cut.
    await core.operations.interrupt();
    await nextTurn();
    await app.close();
    await core.close();
    access.close();
  });

  const consoleUrl = ownUrl(settings, (app.server.address() as AddressInfo).port);
  if (settings.webhookUrl) {
    const webhook = new Webhook({ url: settings.webhookUrl, consoleUrl }, log);
    core.sampler.listen((snapshot) => void webhook.observe(snapshot));
  }

  const connections = core.catalog.sources.map(({ link }) => link.address).join(', ');
  const invitation = signIns.linkCode
    ? `Sign in as ${localUserId()}:\n  ${consoleUrl}sign-in?code=${signIns.linkCode}`
    : `Sign in at ${consoleUrl}`;
  console.log(`Queue Inspector is watching ${connections}${settings.readOnly ? ', read-only' : ''}.
Its ledger is in ${settings.dataDir}.

${invitation}
`);
  core.keepHistory();
  // Also finds the queues before the first viewer comes.
  for (const { status, error } of (await core.sampler.current()).connections) {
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
  .action((_flags, command: Command) => serve(settingsOf(command)));
