import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/inspector.ts';

const linter = fileURLToPath(new URL('../../../scripts/lint-lua.mjs', import.meta.url));
const lib = 'local function first() return 1 end\nlocal function second() return 2 end\n';

/** Lints two scripts that share `lib`, of which one is given. */
function lint(script) {
  const folder = temporaryFolder();
  const files = { lib, one: '--#use lib\nreturn first()', two: `--#use lib\n${script}` };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, `${name}.lua`), text);
  return spawnSync(process.execPath, [linter, folder], { encoding: 'utf8' });
}

test('a name that is included is defined, and is used if any script uses it', () => {
  expect(lint('return second()').status).toBe(0);
});

test.each([
  ['return second(), frist()', "two.lua:2:18: (W113) accessing undefined variable 'frist'"],
  ['return redis.cal(second())', "two.lua:2:8: (W143) accessing undefined field 'cal'"],
  ['total = second()', "two.lua:2:1: (W111) setting non-standard global variable 'total'"],
  ['local first = second() return first', 'previously defined in lib.lua:1'],
  ['return 2', "lib.lua:2:16: (W211) unused function 'second'"],
  ['return second(', 'two.lua:2:'],
])('`%s` is reported at its own line', (script, problem) => {
  expect(lint(script)).toMatchObject({ status: 1, stdout: expect.stringContaining(problem) });
});
