import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { end, endWithUs, watchOutput } from '../../support/processes.ts';

/** Runs a plain JavaScript file, so that no TypeScript loader adds to its memory. It prints a line when ready. */
export async function startChild(file: URL, args: string[]) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const child = endWithUs(spawn(process.execPath, [fileURLToPath(file), ...args], { env }));
  const { match } = await watchOutput(child, /^Ready (.*)\n/m);
  return { pid: child.pid, said: match[1], close: () => end(child, 'SIGKILL') };
}
