import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const assets = new URL('../../../dist/web/assets/', import.meta.url);

test('the browser loads no schemas, which would add a quarter to its first script', () => {
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter((name) => readFileSync(new URL(name, assets)).includes('ZodError'))).toEqual([]);
});
