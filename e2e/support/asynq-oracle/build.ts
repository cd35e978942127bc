import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { ensureProgram } from '../../../scripts/programs.mjs';
import { hasHeaders, type Version } from './versions.ts';

const sourceFolder = fileURLToPath(new URL('.', import.meta.url));
const cacheFolder = fileURLToPath(new URL('../../../node_modules/.cache/asynq-oracle', import.meta.url));

function fingerprint(modfile: string, folder: string) {
  const sources = readdirSync(join(sourceFolder, folder))
    .filter((name) => name.endsWith('.go'))
    .map((name) => join(folder, name));
  const hash = createHash('sha256');
  for (const name of [modfile, ...sources.sort()]) hash.update(readFileSync(join(sourceFolder, name)));
  return hash.digest('hex').slice(0, 12);
}

/** The path of the Go program in `folder` for one version of Asynq, built if its sources have changed. */
export async function buildOracle(version: Version, folder = '.') {
  const modfile = `versions/${version}.mod`;
  const program = join(cacheFolder, `${version}-${fingerprint(modfile, folder)}`);
  if (existsSync(program)) return program;

  // Test files build side by side, and none may run a half-written program.
  const draft = `${program}.${randomUUID()}`;
  const flags = ['-modfile', modfile, '-buildvcs=false', '-tags', hasHeaders(version) ? '' : 'noheaders'];
  mkdirSync(cacheFolder, { recursive: true });
  await promisify(execFile)(await ensureProgram('go'), ['build', ...flags, '-o', draft, folder], {
    cwd: sourceFolder,
    env: { ...process.env, CGO_ENABLED: '0', GOWORK: 'off' },
  }).catch((cause) => {
    throw new Error(
      `Asynq ${version} did not build. These tests need Go 1.24, which Go 1.21 and later can fetch.`,
      { cause },
    );
  });
  renameSync(draft, program);
  return program;
}
