import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scrubbedEnvironment } from '../support/console.ts';
import { end, watchOutput } from '../support/processes.ts';

export type DemoProcess = ReturnType<typeof launchDemo>;

/** `npm run demo` with a temp folder and a process group of its own, so that leftovers can be seen. */
export function launchDemo(args: string[] = [], env: Record<string, string> = {}) {
  const temp = mkdtempSync(join(tmpdir(), 'queue-inspector-watched-'));
  const child = spawn('npm', ['run', '--silent', 'demo', '--', ...args], {
    cwd: new URL('../..', import.meta.url),
    detached: true,
    env: scrubbedEnvironment({ TMPDIR: temp, NODE_DISABLE_COMPILE_CACHE: '1', ...env }),
  });
  const group = -Number(child.pid);

  return {
    child,
    exited: new Promise<number | null>((resolve) => child.once('exit', resolve)),
    /** Waits for the demo to print something, and gives the match. */
    prints: async (pattern: RegExp) => (await watchOutput(child, pattern)).match[0],
    /** A terminal signals the whole group. */
    pressCtrlC: () => process.kill(group, 'SIGINT'),
    closeTerminal: () => process.kill(group, 'SIGHUP'),
    footprint: () => ({ running: isAlive(group), files: readdirSync(temp) }),
    async close() {
      await end(child, 'SIGTERM');
      rmSync(temp, { recursive: true, force: true });
    },
  };
}

function isAlive(group: number): boolean {
  try {
    return process.kill(group, 0);
  } catch {
    return false;
  }
}
