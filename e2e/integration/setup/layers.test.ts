import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/inspector.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** A rule, and an import that breaks it. */
const violations = [
  ['no-test-code-in-product', 'server/src/lib/a.ts', 'e2e/support/a.ts'],
  ['redis-only-in-adapters', 'server/src/services/a/a.ts', 'node_modules/ioredis/index.js'],
  ['redis-only-in-adapters', 'shared/contracts/a.ts', 'lua/index.ts'],
  ['sql-only-in-storage', 'server/src/services/b/a.ts', 'node_modules/kysely/index.js'],
  ['server-layers', 'server/src/features/a/a.ts', 'server/src/index.ts'],
  ['server-layers', 'server/src/config/a.ts', 'server/src/storage/a.ts'],
  ['writers-only-in-commands', 'server/src/edges/a.ts', 'shared/adapters/writers.ts'],
  ['adapters-through-entry-points', 'server/src/edges/b.ts', 'shared/adapters/asynq/a.ts'],
  ['shared-layers', 'shared/backends/a.ts', 'shared/contracts/b.ts'],
  ['shared-stands-alone', 'shared/adapters/a.ts', 'server/src/storage/a.ts'],
  ['backends-stand-alone', 'shared/adapters/bullmq/a.ts', 'shared/adapters/asynq/a.ts'],
  ['web-layers', 'web/src/ui/A.tsx', 'web/src/api/a.ts'],
  ['pages-stand-alone', 'web/src/pages/a/A.tsx', 'web/src/pages/b/B.tsx'],
  ['web-knows-only-contracts', 'web/src/api/b.ts', 'shared/adapters/index.ts'],
  ['suites-stand-alone', 'e2e/faults/a.test.ts', 'e2e/conformance/a.ts'],
];

/** No file is in a cycle, but their folders are. */
const cycle = [
  ['web/src/features/a/A.tsx', 'web/src/features/b/b.ts'],
  ['web/src/features/b/B.tsx', 'web/src/features/a/a.ts'],
];

// Without its own TypeScript the checker would fall back to another parser, and could pass in silence.
test('the layer check fails on each kind of violation, in type-only imports and TSX too', () => {
  const tree = temporaryFolder();
  const write = (file, text) => {
    mkdirSync(dirname(join(tree, file)), { recursive: true });
    writeFileSync(join(tree, file), text);
  };
  for (const [from, to] of [...violations.map(([, ...files]) => files), ...cycle]) {
    const specifier = /^node_modules\/(\w+)/.exec(to)?.[1] ?? `./${relative(dirname(from), to)}`;
    const jsx = from.endsWith('.tsx') ? 'export const view = <p title="a">{1}</p>;\n' : '';
    write(from, `${jsx}import type { Thing } from '${specifier}';\n`);
    write(to, '');
  }

  const check = (format) =>
    spawnSync(
      join(root, 'node_modules/.bin/depcruise'),
      ['--config', join(root, '.dependency-cruiser.mjs'), '-T', format, 'server', 'shared', 'web', 'e2e'],
      { cwd: tree, encoding: 'utf8' },
    );
  const found = JSON.parse(check('json').stdout).summary.violations;
  expect(new Set(found.map(({ rule, from, to }) => [rule.name, from, to]))).toEqual(
    new Set([
      ...violations,
      ['no-folder-cycle', 'web/src/features/a', 'web/src/features/b'],
      ['no-folder-cycle', 'web/src/features/b', 'web/src/features/a'],
    ]),
  );
  expect(check('err-long').status).toBeGreaterThan(0);
});
