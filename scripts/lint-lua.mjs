// Lints each Lua file as Redis gets it, with all that it includes, and reports at the lines of the sources.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inProject } from './lib/project.mjs';
import { ensureProgram } from './programs.mjs';

const root = process.argv[2] ?? inProject('lua');

/**
 * A file's lines with each `--#use` replaced, as `readScript` in lua/index.ts does.
 * @param {string} file
 * @returns {{ text: string, file: string, line: number }[]}
 */
function expand(file, included = new Set()) {
  if (included.has(file)) return [];
  included.add(file);
  return readFileSync(join(root, file), 'utf8')
    .split('\n')
    .flatMap((text, index) => {
      const used = /^--#use (\S+)/.exec(text)?.[1];
      return used ? expand(`${used}.lua`, included) : { text, file, line: index + 1 };
    });
}

/** @param {string[]} sources */
async function runLuacheck(sources) {
  const luacheck = await ensureProgram('luacheck');
  const cwd = mkdtempSync(join(tmpdir(), 'queue-inspector-lua-'));
  const names = sources.map((_, index) => `${index}.lua`);
  for (const [index, name] of names.entries()) writeFileSync(join(cwd, name), sources[index]);
  const flags = ['--config', inProject('lua/.luacheckrc'), '--formatter', 'plain', '--codes'];
  const { status, stdout, stderr } = spawnSync(luacheck, [...names, ...flags], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  rmSync(cwd, { recursive: true });
  // 1 and 2 stand for warnings and errors in the Lua.
  if (status === null || status > 2) throw new Error(`luacheck could not run: ${stdout}${stderr}`);
  const findings = [...stdout.matchAll(/^(\d+)\.lua:(\d+):(\d+): \((\w+)\) (.*)$/gm)];
  if (status > 0 && findings.length === 0) throw new Error(`luacheck failed: ${stdout}${stderr}`);
  return findings;
}

const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.lua'),
);
const expanded = files.map((file) => expand(file));
const findings = await runLuacheck(expanded.map((lines) => lines.map(({ text }) => text).join('\n')));

const timesFound = new Map();
const problems = new Map();
for (const [, index, row, column, code, message] of findings) {
  const lines = expanded[Number(index)];
  const { file, line } = lines[Number(row) - 1];
  const key = `lua/${file}:${line}:${column}: (${code})`;
  timesFound.set(key, (timesFound.get(key) ?? 0) + 1);
  // What an included file defines is unused only if no script that includes it uses it.
  const isAboutUse = /^W[23]/.test(code);
  const users = isAboutUse ? expanded.filter((other) => other.some((each) => each.file === file)).length : 1;
  if (timesFound.get(key) !== users) continue;
  const locate = (/** @type {string} */ _all, /** @type {string} */ other) =>
    `in ${lines[Number(other) - 1].file}:${lines[Number(other) - 1].line}`;
  problems.set(key, message.replace(/on line (\d+)/, locate));
}

for (const [key, message] of problems) console.log(`${key} ${message}`);
console.log(`Problems in ${files.length} Lua files: ${problems.size}`);
process.exitCode = Math.sign(problems.size);
