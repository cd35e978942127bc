import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Row, Snapshot } from '@queue-inspector/shared/contracts';
import { expect, vi } from 'vitest';
import { clientOf } from './api.ts';
import { scrubbedEnvironment } from './console.ts';
import { end } from './processes.ts';

export const SIGN_IN_LINK = /http\S+\/sign-in\S+(?=\s)/;
export const NOTHING = { running: false, files: [] };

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
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  }

  return {
    child,
    exited: new Promise<number | null>((resolve) => child.once('exit', resolve)),
    /** Waits for the demo to print something, and gives the match. */
    async prints(pattern: RegExp, timeout = 110_000) {
      await vi.waitFor(() => expect(output).toMatch(pattern), { timeout, interval: 10 });
      return pattern.exec(output)?.[0] ?? '';
    },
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

/** Follows the demo's link, and gives a client for its API. */
export async function signIn(link: string) {
  const signedIn = await fetch(link, { redirect: 'manual' });
  const { origin } = new URL(link);
  const headers = { cookie: signedIn.headers.get('set-cookie')?.split(';')[0] ?? '', origin };
  const { send } = clientOf({ url: origin });
  const get = async (path: string) => (await send('GET', path, undefined, headers)).body;
  const queues = async () => Snapshot.parse(await get('/queues')).queues;
  const queue = async (name: string) => (await queues()).find((each) => each.name === name);
  return {
    get,
    queues,
    queue,
    post: (path: string, body: unknown) => send('POST', path, body, headers),
    jobs: async (name: string, state: string): Promise<Row[]> =>
      (await get(`/queues/${(await queue(name))?.id}/jobs?state=${state}&limit=100`)).jobs,
  };
}

function isAlive(group: number): boolean {
  try {
    return process.kill(group, 0);
  } catch {
    return false;
  }
}
