import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const SOURCE = new URL('app', import.meta.url);
/** Kept between runs, so that Go has nothing to link the next time. */
const BINARY = fileURLToPath(
  new URL('../../../node_modules/.cache/queue-inspector/demo-asynq', import.meta.url),
);

/** Gives the path of the built application. */
export async function build(go: string): Promise<string> {
  // In a process group of its own, since killing Go alone would leave its compilers running.
  const child = spawn(go, ['build', '-buildvcs=false', '-o', BINARY], {
    cwd: SOURCE,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const killGroup = () => child.pid && process.kill(-child.pid, 'SIGKILL');
  process.once('exit', killGroup);
  child.once('exit', () => process.off('exit', killGroup));

  const [complaints] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  if (child.exitCode !== 0) throw new Error(`go build failed:\n${complaints}`);
  return BINARY;
}
