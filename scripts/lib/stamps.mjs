// Remembers what a step last ran on, so that a second `npm start` goes straight to starting.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inProject } from './project.mjs';

/**
 * Runs a step unless its inputs, and Node, are as they were when it last succeeded and its outputs exist.
 * @param {{ name: string, inputs: string[], outputs: string[] }} step Paths are from the project's root.
 * @param {() => void} run
 */
export function unlessUpToDate({ name, inputs, outputs }, run) {
  const stamp = inProject('node_modules/.cache/queue-inspector', name);
  const current = fingerprint(inputs);
  const unchanged = existsSync(stamp) && readFileSync(stamp, 'utf8') === current;
  if (unchanged && outputs.every((output) => existsSync(inProject(output)))) return;

  rmSync(stamp, { force: true });
  run();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}

/** @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash('sha256').update(`${process.version} ${process.platform} ${process.arch}`);
  for (const file of paths.flatMap(filesAt)) hash.update(`\0${file}\0`).update(readFileSync(inProject(file)));
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const entry = statSync(inProject(path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  return readdirSync(inProject(path))
    .filter((name) => name !== 'node_modules')
    .flatMap((name) => filesAt(join(path, name)));
}
