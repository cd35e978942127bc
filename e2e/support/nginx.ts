import { execFile, spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from '../../scripts/programs.mjs';
import { end, endWithUs, watchOutput } from './processes.ts';

const SELF_SIGNED =
  'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -keyout key.pem -out cert.pem';
const BUFFERED = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** A real nginx with its default buffering, which ends TLS on a loopback port. */
export async function startNginx(port: number, locations: string) {
  const program = findProgram('nginx');
  if (!program) throw new Error('nginx is not on PATH.');
  const dir = await mkdtemp(join(tmpdir(), 'queue-inspector-nginx-'));
  await promisify(execFile)('openssl', SELF_SIGNED.split(' '), { cwd: dir });
  await writeFile(
    join(dir, 'nginx.conf'),
    `daemon off;
     master_process off;
     pid nginx.pid;
     error_log stderr info;
     events {}
     http {
       access_log off;
       ${BUFFERED.map((kind) => `${kind}_temp_path ${kind};`).join('\n')}
       server {
         listen 127.0.0.1:${port} ssl;
         ssl_certificate cert.pem;
         ssl_certificate_key key.pem;
         ${locations}
       }
     }`,
  );
  // Started by root, nginx would hand its folders to another user.
  const user = userInfo().uid === 0 ? ['-g', 'user root;'] : [];
  const child = endWithUs(spawn(program, ['-p', dir, '-c', 'nginx.conf', '-e', 'stderr', ...user]));
  // It logs this once it listens.
  await watchOutput(child, /getrlimit/);
  return {
    async close() {
      await end(child, 'SIGKILL');
      await rm(dir, { recursive: true, force: true });
    },
  };
}
