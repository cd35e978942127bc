// Runs an application written in another language. They exchange one JSON value a line:
//   from it   {ready}, once; then {run, queue, id} as each run starts
//   to it     {add: ids, queue}; and {run, outcome}, which ends that run
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { end, endWithUs } from '../../../support/processes.ts';

export async function startChild({ program, args, env = {} }, handle) {
  const child = endWithUs(
    spawn(program, args, { env: { ...process.env, ...env }, stdio: ['pipe', 'pipe', 'inherit'] }),
  );
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  // A run may end after the process has been closed.
  child.stdin.on('error', () => {});

  await new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('exit', () => reject(new Error(`${program} ended before it was ready.`)));
    createInterface({ input: child.stdout }).on('line', (line) => {
      const { ready, run, queue, id } = JSON.parse(line);
      if (ready) resolve(ready);
      else handle(queue, id).then((outcome) => send({ run, outcome }));
    });
  });
  return { add: (queue, ids) => send({ add: ids, queue }), close: () => end(child, 'SIGKILL') };
}
