import { describe, expect, test } from 'vitest';
import { backends } from './harness/store.ts';
import { runTrial } from './trial.ts';
import { workloads } from './workloads/index.ts';

// The others watch a board for a fixed time, however small their size.
const quick = [
  'retry-chosen',
  'retry-all',
  'clean',
  'drain-copies',
  'big-page',
  'deep-page',
  'scan',
  'census-names',
];

describe.each(backends)('the benchmark on %s', (backend) => {
  test.each(quick)('%s does its work and has a figure for each row', async (name) => {
    const workload = workloads.find((candidate) => candidate.name === name);

    const figures = await runTrial(workload, { side: 'ours', backend, size: 300 });

    for (const { figure } of workload.rows) expect(figures[figure], figure).toBeGreaterThan(0);
  });
});
