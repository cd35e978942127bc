import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type AuditExportQuery,
  type AuditFilter,
  formatHead,
  type Head,
  type JobOutcome,
  type Operation,
} from '@queue-inspector/shared/contracts';
import { formats } from '../../lib/formats.ts';
import type { Audit } from './audit.ts';
import type { Scoped } from './filter.ts';

const ENTRIES_AT_ONCE = 200;
const JOBS_AT_ONCE = 1000;

const isoTime = (at: number | null) => (at === null ? null : new Date(at).toJSON());

const identityCells: Record<string, (entry: Operation) => unknown> = {
  id: ({ id }) => id,
  at: ({ at }) => isoTime(at),
  actor: ({ actor }) => actor.id,
  action: ({ action }) => action,
  connection: ({ queue }) => queue?.connection,
  backend: ({ queue }) => queue?.backend,
  prefix: ({ queue }) => queue?.prefix,
  queue: ({ queue }) => queue?.name,
  reason: ({ reason }) => reason,
};

const entryCells: typeof identityCells = {
  ...identityCells,
  state: ({ state }) => state,
  status: ({ status }) => status,
  requested: ({ counts }) => counts.requested,
  applied: ({ counts }) => counts.applied,
  skipped: ({ counts }) => counts.skipped,
  unknown: ({ counts }) => counts.unknown,
  skips: ({ skips }) => skips,
  settings: ({ settings }) => settings,
  error: ({ error }) => error?.message,
  note: ({ note }) => note,
  stoppedBy: ({ stoppedBy }) => stoppedBy?.id,
  finishedAt: ({ finishedAt }) => isoTime(finishedAt),
  ip: ({ actor }) => actor.ip,
  via: ({ actor }) => actor.via,
  client: ({ actor }) => actor.client,
};

const entryColumns = [...Object.keys(entryCells), 'head'];
const jobColumns = [
  ...Object.keys(identityCells),
  'jobId',
  'state',
  'outcome',
  'skipReason',
  'detail',
  'head',
];

const rowOf = (cells: typeof identityCells, entry: Operation) =>
  Object.fromEntries(Object.entries(cells).map(([name, cell]) => [name, cell(entry)]));

function* entriesOf(audit: Audit, filter: Scoped<AuditFilter>, head: Head): Iterable<Operation[]> {
  let cursor: string | undefined;
  do {
    const page = audit.list({ ...filter, cursor, limit: ENTRIES_AT_ONCE }, head);
    yield page.entries;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

function* outcomesOf(audit: Audit, id: string, head: Head): Iterable<JobOutcome[]> {
  let cursor: string | undefined;
  do {
    const page = audit.outcomes(id, { cursor, limit: JOBS_AT_ONCE }, head);
    yield page.jobs;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

function* recordsOf(
  audit: Audit,
  { format, jobs, ...filter }: Scoped<AuditExportQuery>,
  head: Head,
): Iterable<object[]> {
  for (const entries of entriesOf(audit, filter, head)) {
    if (!jobs) {
      yield format === 'csv' ? entries.map((entry) => rowOf(entryCells, entry)) : entries;
      continue;
    }
    for (const entry of entries) {
      const identity = rowOf(identityCells, entry);
      for (const outcomes of outcomesOf(audit, entry.id, head)) {
        yield outcomes
          .filter(({ id }) => filter.jobId === undefined || id === filter.jobId)
          .map(({ id, reason, ...job }) => ({ ...identity, jobId: id, ...job, skipReason: reason }));
      }
    }
  }
}

/** The text of a file of the ledger as it stood at `head`, newest first, read no faster than it is taken. */
export async function* exportOf(
  audit: Audit,
  query: Scoped<AuditExportQuery>,
  head: Head,
): AsyncIterable<string> {
  const format = formats[query.format];
  const columns = query.jobs ? jobColumns : entryColumns;
  yield format.header(columns);
  for (const records of recordsOf(audit, query, head)) {
    // On every record, so that an excerpt still has it and the file stays a plain table.
    yield format.lines(
      records.map((record) => ({ ...record, head: formatHead(head) })),
      columns,
    );
    await nextTurn();
  }
}
