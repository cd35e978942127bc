// Prints the figures in docs/performance.md, under "The ledger".
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { exportLedger } from '../../../server/src/services/ledger/export.ts';
import { everyQueue as scope } from '../../../server/src/services/permissions/scope.ts';
import {
  emptyHead,
  hashStep,
  OPERATION_COLUMNS,
  STEP_COLUMNS,
} from '../../../server/src/storage/ledger/chain.ts';
import { schema } from '../../../server/src/storage/ledger/schema.ts';
import { Task } from '../../../server/src/services/tasks/task.ts';
import { openDatabase } from '../../../server/src/storage/sqlite/database.ts';
import { openDataFolder } from '../../support/console.ts';

const ENTRIES = 1_000_000;
const FIRST_AT = Date.UTC(2026, 0, 1);
const timeOf = (seq: number) => FIRST_AT + seq * 30_000;
const actions = ['retry', 'retry', 'remove', 'pause', 'resume'];

/** Inserts in bulk what the product would write with a sync at each step. */
function fill(db) {
  const insertInto = (table, columns) =>
    db.prepare(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`);
  const operations = insertInto('operations', OPERATION_COLUMNS);
  const steps = insertInto('steps', [...STEP_COLUMNS, 'hash']);
  const jobs = insertInto('operations_by_job', ['job_id', 'operation', 'step', 'shelf']);
  const named = (columns, values) => Object.fromEntries(columns.map((name, at) => [name, values[at]]));
  let indexed = 0;
  const tally = JSON.stringify({ counts: { requested: 1, applied: 1, skipped: 0, unknown: 0 }, skips: {} });
  let head = { ...emptyHead, operation: 0 };

  for (let seq = 1; seq <= ENTRIES; seq++) {
    const [at, action] = [timeOf(seq), actions[seq % actions.length]];
    const name = seq % 2 ? 'busy' : `queue-${seq % 199}`;
    const queue = JSON.stringify({
      id: `id-${name}`,
      name,
      connection: 'default',
      backend: 'bullmq',
      prefix: 'bull',
    });
    const actor = [seq % 2 ? `user-${seq % 19}` : 'robot', '10.0.0.1', 'api', null];
    const target = [action, `id-${name}`, name, queue, 'failed'];
    const row = [seq, randomUUID(), at, ...actor, ...target, 'incident', '{}', null, null, null];
    operations.run(row);
    const append = (kind, body, status = 'running') => {
      const step = [head.seq + 1, seq, head.operation, at, kind, status, tally, JSON.stringify(body)];
      head = {
        seq: head.seq + 1,
        hash: hashStep(head.hash, named(STEP_COLUMNS, step), named(OPERATION_COLUMNS, row)),
        operation: seq,
      };
      steps.run(step, head.hash);
    };
    if (seq % 101 === 0) {
      append('closed', {}, 'denied');
      continue;
    }
    append('opened', {});
    if (action === 'retry' || action === 'remove') {
      append('batch', { state: 'failed', ids: [`job-${seq}`] });
      jobs.run(`job-${seq}`, seq, head.seq, Math.floor(indexed++ / 3000));
      append('outcomes', { batch: head.seq, except: {} });
    } else append('outcome', { outcome: 'applied' });
    append('closed', {}, 'done');
  }
}

const filters = {
  none: {},
  'busy queue': { queue: 'busy' },
  'queue by id': { queue: 'id-queue-7' },
  actor: { actor: 'robot' },
  action: { action: 'retry' },
  job: { jobId: 'job-500' },
  'job in a queue': { jobId: 'job-501', queue: 'busy' },
  'old hour': { from: timeOf(1000), to: timeOf(1120) },
  'all time': { from: FIRST_AT },
  'deep page': { queue: 'busy', cursor: '1000' },
  denied: { status: 'denied' },
  'no such status': { status: 'failed' },
  'queue, action and time': { queue: 'queue-7', action: 'pause', to: timeOf(500_000) },
  'queue and actor': { queue: 'queue-7', actor: 'robot' },
  'two halves that never meet': { queue: 'busy', actor: 'robot' },
};

async function report(label: string, work: () => unknown) {
  const delay = monitorEventLoopDelay();
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  delay.enable();
  await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  console.log(label, {
    seconds: (performance.now() - startedAt) / 1000,
    cpuSeconds: (user + system) / 1e6,
    loopDelayP99Ms: delay.percentile(99) / 1e6,
    heapMb: process.memoryUsage().heapUsed / 1e6,
  });
}

async function sweep({ ledger }) {
  const actor = { id: 'robot', ip: null, via: 'api' };
  const intent = { actor, action: 'drain', queue: null, settings: {}, requested: 0 };
  const entry = await ledger.open(randomUUID(), intent, new Task());
  for (let batch = 0; batch < 1000; batch++) {
    const ids = Array.from({ length: 1000 }, () => randomUUID());
    await entry.recordOutcomes(
      await entry.recordBatch('waiting', ids),
      ids.map(() => ({ outcome: 'applied' })),
    );
  }
  await entry.close('done');
}

const dataDir = mkdtempSync(join(tmpdir(), 'queue-inspector-measure-'));
try {
  const loading = openDatabase(dataDir, schema);
  loading.exec('PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -300000');
  await report('fill', () => loading.transaction(fill)(loading));
  loading.close();
  console.log('MB', statSync(join(dataDir, 'ledger.sqlite')).size / 1e6);

  const inspector = openDataFolder(dataDir);
  const { audit, ledgerChecks } = inspector;
  for (const [label, filter] of Object.entries(filters)) {
    const runs = [];
    while (runs.length < 5) {
      const startedAt = performance.now();
      const { entries } = await audit.list({ ...filter, scope, limit: 50 });
      runs.push({ ms: performance.now() - startedAt, entries: entries.length });
    }
    console.log(label, runs.toSorted((one, other) => one.ms - other.ms)[2]);
  }
  await report('verify', async () => console.log(await ledgerChecks.verify()));
  await report('export', async () => {
    for await (const _text of exportLedger(audit, { scope, format: 'jsonl' }, await audit.head()));
  });
  await report('record a sweep of 1,000,000 jobs', () => sweep(inspector));
  await inspector.close();
} finally {
  rmSync(dataDir, { recursive: true });
}
