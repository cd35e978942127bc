import { encodePayload, type ScannedJob } from '@queue-inspector/shared/adapters';
import type { ExportQuery } from '@queue-inspector/shared/contracts';
import { formats, readsAsFormula } from '../../lib/formats.ts';
import { rereadAll } from './reread.ts';
import type { Location, Scan } from './scan.ts';

const columns = [
  'queue',
  'backend',
  'state',
  'id',
  'name',
  'at',
  'error',
  'payloadEncoding',
  'payload',
  'note',
];

function toPayloadCells(bytes: Buffer, format: ExportQuery['format']) {
  const encoded = encodePayload(bytes);
  // Guarding such a cell would change its bytes.
  const isUnsafe = format === 'csv' && readsAsFormula(encoded.payload);
  return isUnsafe ? { payload: bytes.toString('base64'), payloadEncoding: 'base64' } : encoded;
}

function toRecord(
  { queue, state }: Location,
  id: string,
  job: ScannedJob | null,
  format: ExportQuery['format'],
) {
  const where = { queue: queue.label.name, backend: queue.label.backend, state: state.name, id };
  if (!job) return { ...where, note: 'It has moved or gone since the scan.' };
  const { name, at, error, payload } = job;
  const content = payload ? toPayloadCells(payload, format) : { note: 'The payload is too large to read.' };
  return { ...where, name, at: at === null ? null : new Date(at).toJSON(), error, ...content };
}

/** A file outlives its scan, so it has to say itself that it may lack matches. */
function describeGap({ status, error, unsearched, leftOut }: Scan['summary']): string {
  return [
    status !== 'done' && `This export is incomplete. ${error?.message ?? 'Its scan was stopped.'}`,
    unsearched > 0 && `Payloads that were too large to search: ${unsearched}.`,
    ...leftOut,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The text of a file of a scan's matches, read from Redis no faster than it is taken. */
export async function* exportMatches(scan: Scan, { cause, format }: ExportQuery): AsyncIterable<string> {
  yield formats[format].header(columns);
  for await (const { location, jobs } of rereadAll(scan, cause)) {
    yield formats[format].lines(
      jobs.map(([id, job]) => toRecord(location, id, job, format)),
      columns,
    );
  }
  const note = describeGap(scan.summary);
  if (note) yield formats[format].lines([{ note }], columns);
}
