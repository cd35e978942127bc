import { expect, test } from 'vitest';
import { machineWithWorkspace } from './fake-machine.ts';

/** Each tool is a line of shell. */
type Tools = Partial<Record<'pnpm' | 'lintAndTypes' | 'vitest' | 'playwright', string>>;

const report = (json: object) => `echo '${JSON.stringify(json)}' > "$report"`;

const vitestReport = ({ passed = 5, failed = 0, skipped = 0 }) =>
  report({ numPassedTests: passed, numFailedTests: failed, numTotalTests: passed + failed + skipped });

const playwrightReport = (stats: object) =>
  report({ stats: { expected: 2, unexpected: 0, flaky: 0, skipped: 0, ...stats } });

function npmTest({
  pnpm = ':',
  lintAndTypes,
  vitest = vitestReport({}),
  playwright = playwrightReport({}),
}: Tools) {
  const machine = machineWithWorkspace();
  machine.addProgram('redis-server');
  machine.addProgram('chromium');
  machine.addProgram('nginx');
  machine.addProgram('luacheck');
  machine.addProgram('npm', lintAndTypes);
  machine.addProgram(
    'npx',
    `for last; do report=\${last#*=}; done; if [ "$1" = vitest ]; then ${vitest}; else ${pnpm}; fi`,
  );
  machine.addProgram(
    'e2e/node_modules/.bin/playwright',
    `report=$PLAYWRIGHT_JSON_OUTPUT_FILE; ${playwright}`,
  );
  const { status, stdout } = machine.node(['scripts/test.mjs']);
  return { status, lastLine: stdout.trimEnd().split('\n').at(-1) };
}

test('npm test ends with the sum over both runners', () => {
  expect(npmTest({})).toEqual({ status: 0, lastLine: '7 passed, 0 failed' });
});

test.each<[string, Tools, string]>([
  ['the set-up fails', { pnpm: 'exit 1' }, '0 passed, 1 failed'],
  ['both lints and the types fail', { lintAndTypes: 'exit 1' }, '7 passed, 3 failed'],
  ['unit tests fail', { vitest: `${vitestReport({ failed: 3 })}; exit 1` }, '7 passed, 3 failed'],
  ['a unit test is skipped', { vitest: vitestReport({ skipped: 1 }) }, '7 passed, 1 failed'],
  ['a runner finds no tests', { vitest: vitestReport({ passed: 0 }) }, '2 passed, 1 failed'],
  ['a runner fails outside any test', { vitest: `${vitestReport({})}; exit 1` }, '7 passed, 1 failed'],
  ['a runner crashes', { playwright: 'exit 1' }, '5 passed, 1 failed'],
  ['a browser test is skipped', { playwright: playwrightReport({ skipped: 1 }) }, '7 passed, 1 failed'],
  ['a browser test is flaky', { playwright: playwrightReport({ flaky: 1 }) }, '7 passed, 1 failed'],
])('npm test fails when %s', (_, tools, lastLine) => {
  expect(npmTest(tools)).toEqual({ status: 1, lastLine });
});
