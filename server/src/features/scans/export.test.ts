import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Task } from '../../services/tasks/task.ts';
import { exportMatches } from './export.ts';
import { ScanRun } from './scan-run.ts';

async function exportWith(gap?: string): Promise<string> {
  const task = new Task();
  const stores = { jobSets: { readBatches: () => [] }, scans: { save() {} } };
  const parts = { task, writer: { set: {}, async flush() {} }, stores };
  const scan = new ScanRun('id', {}, { walks: [], queues: [], total: 0, gap }, parts);
  await task.run(() => scan.run());
  return text(exportMatches(scan, { format: 'jsonl' }));
}

test('the export of a scan that could not read everything does not pass for whole', async () => {
  expect(await exportWith()).toBe('');
  expect(await exportWith('A queue cannot be read.')).toContain('incomplete. A queue cannot be read.');
});
