import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type FakeMachine, machineWithWorkspace } from './fake-machine.ts';

const build = ['scripts/build.mjs'];
const INSTALL = expect.stringMatching(/^npx -y pnpm@[\d.]+ install --frozen-lockfile/);
const BUILD = expect.stringMatching(/^npx -y pnpm@[\d.]+ -r build$/);

function builtMachine() {
  const machine = machineWithWorkspace();
  machine.node(build);
  machine.takeCalls();
  return machine;
}

function callsOfBuild(machine: FakeMachine) {
  machine.node(build);
  return machine.takeCalls();
}

describe('npm run build', () => {
  test('installs and builds the first time, and does nothing the second', () => {
    const machine = machineWithWorkspace();
    expect(callsOfBuild(machine)).toEqual([INSTALL, BUILD]);
    expect(callsOfBuild(machine)).toEqual([]);
  });

  test.each([
    ['server/src/index.ts', [BUILD]],
    ['lua/retry.lua', [BUILD]],
    ['pnpm-lock.yaml', [INSTALL, BUILD]],
    ['README.md', []],
  ])('redoes only what a change to %s affects', (file, calls) => {
    const machine = builtMachine();
    machine.write(file, 'changed');
    expect(callsOfBuild(machine)).toEqual(calls);
  });

  test('builds again when the output is gone', () => {
    const machine = builtMachine();
    rmSync(machine.path('dist'), { recursive: true });
    expect(callsOfBuild(machine)).toEqual([BUILD]);
  });

  test('does not take a failed build for a finished one', () => {
    const machine = machineWithWorkspace();
    machine.addProgram('npx', '[ "$3" = install ]');
    expect(machine.node(build).status).toBe(1);
    expect(callsOfBuild(machine)).toEqual([INSTALL, BUILD, BUILD]);
  });

  test.each(['18.20.4', '20.9.0'])('refuses Node %s before doing anything', (nodeVersion) => {
    const machine = machineWithWorkspace();
    expect(machine.node(build, { nodeVersion }).stderr).toContain(
      `20.19 or later, and this is ${nodeVersion}`,
    );
    expect(machine.takeCalls()).toEqual([]);
  });

  test('names the missing compiler tools when SQLite does not load', () => {
    const machine = machineWithWorkspace();
    machine.write('node_modules/better-sqlite3/index.js', 'throw new Error("no bindings");');
    machine.addProgram('python3');
    machine.addProgram('cc');
    const { status, stderr } = machine.node(build);
    expect(status).toBe(1);
    expect(stderr).toContain('these tools are missing: make, c++.');
  });

  test('compiles nothing on Node 22', () => {
    const machine = machineWithWorkspace();
    rmSync(machine.path('node_modules/better-sqlite3'), { recursive: true });
    expect(machine.node(build, { nodeVersion: '22.12.0' }).status).toBe(0);
    expect(machine.takeCalls()).toEqual([expect.stringContaining('--ignore-scripts'), BUILD]);
  });
});

test('npm start hands arguments, stdout and the exit code over to the console', () => {
  const machine = machineWithWorkspace();
  machine.addProgram('npx', 'echo chatter');
  machine.write('dist/cli.js', 'console.log(process.argv.slice(2).join("|")); process.exitCode = 3;');
  expect(machine.node(['scripts/start.mjs', 'token', '--user', 'on call'])).toMatchObject({
    stdout: 'token|--user|on call\n',
    status: 3,
  });
});

test.each([
  ['npm/11.0.0', [INSTALL, BUILD]],
  ['pnpm/10.0.0 npm/?', []],
])('the prepare hook builds only under npm: %s', (agent, calls) => {
  const machine = machineWithWorkspace();
  machine.node(['scripts/prepare.mjs'], { env: { npm_config_user_agent: agent } });
  expect(machine.takeCalls()).toEqual(calls);
});
