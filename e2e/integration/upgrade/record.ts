// Records the data folder that a commit writes, with its Redis keys, as a fixture of upgrade.test.ts.
//
//   npx tsx e2e/integration/upgrade/record.ts COMMIT [CLONE]
//
// It builds the commit in a temporary clone, or in the one given.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startRedis } from '../../support/redis.ts';
import { playScenario } from './scenario.ts';

const [revision, givenClone] = process.argv.slice(2);
if (!revision) throw new Error('Name the commit to record.');

const root = fileURLToPath(new URL('../../..', import.meta.url));
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8' }).trim();
const commit = run(root, 'git', 'rev-parse', '--short=7', `${revision}^{commit}`);
const fixture = fileURLToPath(new URL(`fixtures/${commit}`, import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'queue-inspector-upgrade-'));
const redis = await startRedis();
try {
  const clone = givenClone ? resolve(givenClone) : join(scratch, 'clone');
  if (!givenClone) run(root, 'git', 'clone', '--quiet', '.', clone);
  run(clone, 'git', 'checkout', '--quiet', '--detach', commit);
  run(clone, 'npm', 'run', 'build');

  const dataDir = join(scratch, 'data');
  const recording = await playScenario(join(clone, 'dist/cli.js'), redis, dataDir);
  rmSync(fixture, { recursive: true, force: true });
  // SQLite rebuilds its shared-memory files.
  cpSync(dataDir, join(fixture, 'data'), { recursive: true, filter: (file) => !file.endsWith('-shm') });
  writeFileSync(join(fixture, 'recording.json'), `${JSON.stringify(recording, null, 1)}\n`);
} finally {
  await redis.close();
  rmSync(scratch, { recursive: true, force: true });
}
