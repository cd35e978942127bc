import { describe, expect, test } from 'vitest';
import { type FakeMachine, fakeMachine } from './fake-machine.ts';

const printing = (call: string) => [
  '--input-type=module',
  '--eval',
  `import * as programs from './scripts/programs.mjs'; process.stdout.write(String(await programs.${call}));`,
];
const findRedis = printing("findProgram('redis')");
const ensureRedis = printing("ensureProgram('redis')");

const APT = ['apt-get update', 'apt-get install -y redis-server'];

/** A machine without Redis, whose package manager can really provide one. */
function machineWith(manager: string) {
  const machine = fakeMachine();
  const packaged = machine.addProgram('repository/redis-server');
  machine.addProgram(manager, `echo Unpacking; /bin/cp "${packaged}" "${machine.path('bin')}"`);
  return machine;
}

function addSudo(machine: FakeMachine, { needsPassword }: { needsPassword: boolean }) {
  machine.addProgram('sudo', `[ "$1" = -n ] && exit ${needsPassword ? 1 : 0}; "$@"`);
}

describe('finding a program', () => {
  test.each([
    ['redis', 'redis-server'],
    ['redis', 'valkey-server'],
    ['chromium', 'chromium'],
    ['chromium', 'chromium-browser'],
    ['chromium', 'google-chrome'],
  ])('%s may be %s', (program, executable) => {
    const machine = fakeMachine();
    const path = machine.addProgram(executable);
    expect(machine.node(printing(`findProgram('${program}')`)).stdout).toBe(path);
  });

  test('a folder, or a file that cannot be run, is not the program', () => {
    const machine = fakeMachine();
    machine.write('bin/redis-server', '');
    machine.write('bin/valkey-server/README', '');
    expect(machine.node(findRedis).stdout).toBe('undefined');
  });
});

describe('a gem', () => {
  const ensureActiveJob = printing("ensureProgram('activejob')");

  test('is installed when Ruby lacks it, and only then', () => {
    const machine = fakeMachine();
    const ruby = machine.addProgram('ruby', `[ -e "${machine.path('gem')}" ]`);
    machine.addProgram('apt-get', `: > "${machine.path('gem')}"`);
    expect(machine.node(ensureActiveJob).stdout).toBe(ruby);
    expect(machine.takeCalls()).toContain('apt-get install -y --no-install-recommends ruby-activejob');
    expect(machine.node(ensureActiveJob)).toMatchObject({ stdout: ruby, stderr: '' });
  });

  test('is named when the Ruby on PATH is not the one that got it', () => {
    const machine = fakeMachine();
    machine.addProgram('ruby', 'exit 1');
    machine.addProgram('apt-get');
    expect(machine.node(ensureActiveJob).stderr).toContain('the Ruby on PATH lacks the gem activejob');
  });
});

describe('without a terminal', () => {
  test('a program that is there is used in silence', () => {
    const machine = machineWith('apt-get');
    const path = machine.addProgram('valkey-server');
    expect(machine.node(ensureRedis)).toMatchObject({ stdout: path, stderr: '' });
    expect(machine.takeCalls()).toEqual([]);
  });

  test.each([
    ['apt-get', APT],
    ['dnf', ['dnf install -y redis']],
    ['apk', ['apk add --no-cache redis']],
    ['pacman', ['pacman -S --needed --noconfirm valkey']],
    ['zypper', ['zypper --non-interactive install redis']],
    ['brew', ['brew install redis']],
  ])('%s installs a missing one, after saying so', (manager, commands) => {
    const machine = machineWith(manager);
    const { stdout, stderr } = machine.node(ensureRedis);
    expect(stdout).toBe(machine.path('bin/redis-server'));
    expect(stderr).toContain(`${commands.join(' && ')}\nUnpacking`);
    expect(machine.takeCalls()).toEqual(commands);
  });

  test('an ordinary user goes through sudo', () => {
    const machine = machineWith('dnf');
    addSudo(machine, { needsPassword: false });
    expect(machine.node(ensureRedis, { root: false }).status).toBe(0);
    expect(machine.takeCalls()).toContain('sudo dnf install -y redis');
  });

  test('Homebrew never goes through sudo', () => {
    const machine = machineWith('brew');
    addSudo(machine, { needsPassword: false });
    machine.node(ensureRedis, { root: false });
    expect(machine.takeCalls()).toEqual(['brew install redis']);
  });

  test('a sudo that wants a password is not left waiting for one', () => {
    const machine = machineWith('apt-get');
    addSudo(machine, { needsPassword: true });
    expect(machine.node(ensureRedis, { root: false }).stderr).toContain(APT.join(' && '));
    expect(machine.takeCalls()).toEqual(['sudo -n true']);
  });
});

describe('at a terminal', () => {
  test.each(['\n', 'y\n', 'Yes\n'])('the answer %j installs', (types) => {
    const machine = machineWith('apt-get');
    expect(machine.node(ensureRedis, { types }).stderr).toContain('Run it now?');
    expect(machine.takeCalls()).toEqual(APT);
  });

  test.each(['n\n', 'what?\n', ''])('the answer %j installs nothing', (types) => {
    const machine = machineWith('apt-get');
    expect(machine.node(ensureRedis, { types }).stderr).toContain('Nothing was installed');
    expect(machine.takeCalls()).toEqual([]);
  });

  test('sudo may ask for its password', () => {
    const machine = machineWith('dnf');
    addSudo(machine, { needsPassword: true });
    expect(machine.node(ensureRedis, { root: false, types: 'y\n' }).status).toBe(0);
  });
});

describe('when it cannot be installed, the demo stops and says what to do', () => {
  function complaintOf(machine: FakeMachine, root = true) {
    const { status, stderr } = machine.node(['scripts/demo.mjs'], { root });
    expect(status).toBe(1);
    expect(stderr).not.toContain('    at ');
    return stderr;
  }

  test('with neither root nor sudo', () => {
    expect(complaintOf(machineWith('apt-get'), false)).toContain(
      `as root, then try again:\n  ${APT.join(' && ')}`,
    );
  });

  test('with no package manager', () => {
    expect(complaintOf(fakeMachine())).toContain('brew install redis');
  });

  test('with a package manager that fails', () => {
    const machine = fakeMachine();
    machine.addProgram('dnf', 'exit 1');
    expect(complaintOf(machine)).toContain('Run this yourself, then try again:\n  dnf install -y redis');
  });

  test('with a package that lacks the program', () => {
    const machine = fakeMachine();
    machine.addProgram('dnf');
    expect(complaintOf(machine)).toContain('none of these was found: redis-server, valkey-server');
  });
});
