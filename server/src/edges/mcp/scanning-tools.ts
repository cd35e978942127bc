import { isDeepStrictEqual } from 'node:util';
import {
  BreakdownQuery,
  InspectorError,
  ScanJobsQuery,
  ScanRequest,
} from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { suggestFields } from '../../features/scans/breakdown.ts';
import { readPage } from '../../features/scans/pages.ts';
import { countMatches } from '../../features/scans/reread.ts';
import { toActor } from '../../services/permissions/caller.ts';
import type { Scan } from '../../features/scans/scan.ts';
import { SECOND, waitAtMost } from '../../lib/time.ts';
import { toQueueName, QueueName, resolveOptionalQueue } from './queues.ts';
import { formatTime, Moment, toSummary } from './shapes.ts';
import { type Call, defineTool } from './tool.ts';

/** Under the minute after which clients give up on a call. */
const SCAN_WAIT_MS = 30 * SECOND;

const Earlier = z
  .string()
  .optional()
  .describe('The `scan` of an answer that was not complete, to read it again');

/** An earlier scan's jobs must not pass for the answer to another question. A field may be left unsaid. */
function requireSameQuestion(scan: Scan, request: ScanRequest): Scan {
  const asked: Record<string, unknown> = scan.request;
  const [field] =
    Object.entries(request).find(
      ([name, value]) => value !== undefined && !isDeepStrictEqual(value, asked[name]),
    ) ?? [];
  if (field === undefined) return scan;
  throw new InspectorError(
    'invalid_request',
    `That scan was ${field === 'queue' ? 'not of this queue' : 'for other conditions'}. Leave out \`scan\` to start a new one.`,
  );
}

async function scanFor(
  earlier: string | undefined,
  request: ScanRequest,
  { inspector, caller, signal }: Call,
): Promise<Scan> {
  const scan =
    earlier === undefined
      ? await inspector.scans.start(request, caller)
      : requireSameQuestion(await inspector.scans.get(earlier, caller), request);
  const stop = () => void scan.stop(toActor(caller)).catch(() => {});
  signal.addEventListener('abort', stop);
  await waitAtMost(SCAN_WAIT_MS, scan.ended());
  signal.removeEventListener('abort', stop);
  return scan;
}

function toProgress(scan: Scan) {
  const { id, status, scanned, total, unsearched, leftOut, error } = scan.summary;
  return {
    scan: id,
    complete: status === 'done',
    scanned,
    total,
    unsearched: unsearched || undefined,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
    error: error?.message,
  };
}

function nameQueue({ queues }: Scan, id: string, call: Call) {
  const label = queues.find((queue) => queue.id === id);
  const { name, ...rest } = label ? toQueueName(label, call) : { name: undefined };
  return { queue: name, ...rest };
}

const listCauses = defineTool({
  name: 'list_causes',
  description:
    'Groups every failed or retrying job of a queue, or of all queues, by its error, with ids and other incidentals masked. Largest first. `discarded` is the part of a count that the queue has deleted, which cannot be retried.',
  input: QueueName.partial().extend({ limit: z.int().min(1).max(50).default(10), scan: Earlier }),
  async run({ limit, scan: earlier, ...asked }, call) {
    const queue = await resolveOptionalQueue(asked, call);
    if (queue && earlier === undefined) await call.inspector.recordOnce(queue.id);
    const scan = await scanFor(earlier, { queue: queue?.id, failing: true }, call);
    const { causes, failures } = scan.census.causes;
    return {
      queue: queue?.name,
      backend: queue?.backend,
      ...toProgress(scan),
      failures,
      causes: causes
        .slice(0, limit)
        .map(({ id, pattern, count, discarded, share, states, queues, names, firstAt, lastAt, example }) => ({
          id,
          pattern,
          count,
          discarded: discarded || undefined,
          share: Number(share.toPrecision(3)),
          states,
          queues: queue
            ? undefined
            : Object.entries(queues).map(([each, jobs]) => ({ ...nameQueue(scan, each, call), count: jobs })),
          types: names.map(({ name }) => name),
          firstAt: formatTime(firstAt),
          lastAt: formatTime(lastAt),
          example: { id: example.id, error: example.error },
        })),
      failuresNotListed: causes.slice(limit).reduce((sum, { count }) => sum + count, 0),
    };
  },
});

const searchJobs = defineTool({
  name: 'search_jobs',
  description:
    'Searches every job of a state, a queue or all queues, and answers the number of matches and the first of them. A job must meet every condition given.',
  input: QueueName.partial().extend({
    ...ScanRequest.pick({ where: true, ids: true, backlog: true }).shape,
    state: z
      .string()
      .min(1)
      .optional()
      .describe('Without a `queue`, `failed`, `waiting` and `delayed` stand for each backend’s own states'),
    text: z.string().min(1).max(1000).optional().describe('Found in the payload or the error, in any case'),
    error: z.string().min(1).max(1000).optional().describe('Found in the error, in any case'),
    name: z.string().min(1).max(1000).optional().describe('The job’s type; `*` stands for any text'),
    from: Moment.describe('By when the job last failed or finished, or else was added'),
    to: Moment,
    limit: z.int().min(1).max(50).default(20),
    scan: Earlier,
    cursor: ScanJobsQuery.shape.cursor.describe('With its `scan`: the `nextCursor` of the page before'),
    cause: z
      .string()
      .optional()
      .describe(
        'Only the jobs of this cause from list_causes. Give its `scan`, or else the same `queue` and any other conditions.',
      ),
  }),
  async run({ queue: name, backend, prefix, connection, ...search }, call) {
    const { from, to, limit, scan: earlier, cursor, cause, ...conditions } = search;
    const queue = await resolveOptionalQueue({ queue: name, backend, prefix, connection }, call);
    const times = { from: from ? Date.parse(from) : undefined, to: to ? Date.parse(to) : undefined };
    const request = { queue: queue?.id, ...conditions, ...times };
    const scan = await scanFor(earlier, earlier === undefined ? { ...request, cause } : request, call);
    if (scan.request.cause !== undefined && !scan.isRunning && !scan.summary.causePattern)
      throw new InspectorError('invalid_request', 'No job has that cause now.');
    // A scan for a cause holds no other jobs.
    const within = cause === scan.request.cause ? undefined : cause;

    const page = await readPage(scan, { cause: within, limit, cursor });
    const jobs = page.jobs.map((row) => ({
      ...nameQueue(scan, row.queue, call),
      ...toSummary(row),
      preview: row.preview,
    }));
    return {
      ...toProgress(scan),
      matched: countMatches(scan, within),
      notFound: scan.summary.notFound,
      count: jobs.length,
      jobs,
      nextCursor: page.nextCursor ?? undefined,
    };
  },
});

const breakDownJobs = defineTool({
  name: 'break_down_jobs',
  description:
    'Counts the jobs that a scan found by a payload value, or without `path` by their type, with the paths worth trying. To learn who is flooding a queue, give it a search_jobs with `backlog: true`.',
  input: z.object({
    scan: z.string().describe('From list_causes or search_jobs'),
    ...BreakdownQuery.pick({ path: true }).shape,
    cause: z.string().optional().describe('Only the jobs of this cause'),
  }),
  async run({ scan: id, cause, path }, { inspector: { scans }, caller, signal }) {
    const scan = await scans.get(id, caller);
    const { progress, ...breakdown } = await scans.breakDown(
      id,
      caller,
      { cause, path },
      { follow: true, waitMs: SCAN_WAIT_MS, signal },
    );
    const paths = path === undefined ? (await suggestFields(scan, cause)).fields : undefined;
    return { complete: progress === undefined && scan.summary.status === 'done', ...breakdown, paths };
  },
});

export const scanningTools = [listCauses, searchJobs, breakDownJobs];
