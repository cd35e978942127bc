import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

interface Circumstances {
  root?: boolean;
  /** What the user types. Without it there is no terminal. */
  types?: string;
  nodeVersion?: string;
  env?: Record<string, string>;
}

export type FakeMachine = ReturnType<typeof fakeMachine>;

/** A copy of the scripts, on a machine whose PATH holds only the programs that a test gives it. */
export function fakeMachine() {
  const home = mkdtempSync(join(tmpdir(), 'queue-inspector-machine-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const path of ['scripts', 'package.json']) {
    cpSync(new URL(`../../../${path}`, import.meta.url), join(home, path), { recursive: true });
  }

  const path = (relative: string) => join(home, relative);

  function write(file: string, text: string) {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), text);
  }

  /** Adds a shell script that records its calls. A bare name goes on PATH. */
  function addProgram(name: string, script = '') {
    const file = name.includes('/') ? name : `bin/${name}`;
    write(file, `#!/bin/sh\necho "${name} $*" >> "${path('calls')}"\n${script}\n`);
    chmodSync(path(file), 0o755);
    return path(file);
  }

  /** The commands run since this was last asked. */
  function takeCalls() {
    const calls = readFileSync(path('calls'), 'utf8').split('\n').filter(Boolean);
    write('calls', '');
    return calls;
  }

  function node(args: string[], { root = true, types, nodeVersion = '20.19.0', env }: Circumstances = {}) {
    write(
      'circumstances.cjs',
      `process.getuid = () => ${root ? 0 : 1000};
       process.stdin.isTTY = process.stderr.isTTY = ${types !== undefined};
       Object.defineProperty(process.versions, 'node', { value: '${nodeVersion}' });`,
    );
    return spawnSync(process.execPath, ['--require', './circumstances.cjs', ...args], {
      cwd: home,
      env: { PATH: path('bin'), ...env },
      input: types ?? '',
      encoding: 'utf8',
    });
  }

  write('calls', '');
  return { path, write, addProgram, takeCalls, node };
}

/** A machine on which pnpm seems to have installed and built everything. */
export function machineWithWorkspace() {
  const machine = fakeMachine();
  machine.addProgram('npx');
  for (const member of ['server', 'web', 'e2e']) machine.write(`${member}/node_modules/.keep`, '');
  for (const driver of ['better-sqlite3', 'better-sqlite3-13']) {
    machine.write(`node_modules/${driver}/index.js`, 'module.exports = () => {};');
  }
  machine.write('dist/cli.js', '');
  machine.write('dist/web/index.html', '');
  return machine;
}
