import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openDatabase } from './database.ts';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'queue-inspector-test-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const first = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')";
const second = 'ALTER TABLE notes ADD COLUMN author TEXT';
const open = (...migrations) =>
  openDatabase(folder, { name: 'test', synchronous: 'FULL', sqlite: migrations });

test('an older file gets only the migrations it lacks', () => {
  open(first).close();
  expect(open(first, second).prepare('SELECT * FROM notes').all()).toEqual([{ text: 'kept', author: null }]);
});

test('a migration that fails leaves the file as it was', () => {
  open(first).close();
  expect(() => open(first, second, 'NOT SQL')).toThrow('Cannot open');
  expect(open(first).prepare('SELECT * FROM notes').all()).toEqual([{ text: 'kept' }]);
});

test('a file from a newer release, or one that is no database, is refused with the cause', () => {
  open(first, second).close();
  expect(() => open(first)).toThrow('a newer Queue Inspector wrote it');
  writeFileSync(join(folder, 'test.sqlite'), 'plain text, '.repeat(100));
  expect(() => open(first)).toThrow(/test\.sqlite: file is not a database/);
});
