import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { exportOf } from './export.ts';
import { MatchStore } from './match-store.ts';
import { Scan } from './scan.ts';

function exportWith(gap?: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'export-'));
  const store = new MatchStore(folder);
  onTestFinished(() => {
    store.close();
    rmSync(folder, { recursive: true });
  });
  const scan = new Scan({}, store, pino({ enabled: false }));
  scan.start({ legs: [], covers: [], total: 0, gap });
  return text(exportOf(scan, { format: 'jsonl' }));
}

test('the export of a scan that could not read everything does not pass for whole', async () => {
  expect(await exportWith()).toBe('');
  expect(await exportWith('A queue cannot be read.')).toContain('incomplete. A queue cannot be read.');
});
