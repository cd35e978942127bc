import { formatCount } from '../wording.ts';

export const limits = {
  pageSize: 25,
  maxPageSize: 200,
  jobsPerCommand: 500,
  /** The most that one pause or resume names. */
  queuesPerCommand: 1000,
  /** The most whose jobs one operation acts on. */
  queuesPerSweep: 200,
  /** The ids and values that one scan looks for. */
  listedValues: 10_000,
  listBytes: 4 * 1024 * 1024,
  /** The most ids that one count or scan stores. */
  jobsPerSet: 50_000_000,
  previewCharacters: 500,
  jobIdCharacters: 2000,
  reasonCharacters: 1000,
  searchCharacters: 1000,
  searchPaths: 10,
  runningScans: 32,
  runningPreviews: 16,
  runningSweeps: 16,
  /** Breakdowns, and apart from them checks of a retry's results. */
  runningQueries: 32,
  openStreams: 500,
  bodyBytes: 1024 * 1024,
  /** The URL counts as part of the headers. */
  headerBytes: 16 * 1024,
  usualCanaries: 20,
  maxCanaries: 1000,
  queuesPerReport: 20,
  reportActionsPerQueue: 500,
  /** The names that a queue's figures are kept apart for. The rest are summed as "other". */
  jobTypes: 100,
  runsPerTrail: 100,
  markerCharacters: 200,
  queuesPerMarker: 100,
  markersShown: 200,
  markersKept: 100_000,
  noteCharacters: 2000,
  notesPerQueue: 500,
  muteDays: 90,
  /** With fewer events in its stream, a BullMQ queue could be taken for Bull's. */
  leastEventsKept: 100,
  /** The share of `maxmemory` from which a Redis is nearly full. */
  nearlyFull: 0.85,
  /** The most that an operator can send as a payload, or edit. */
  editedBytes: 256 * 1024,
  delayMs: 10 * 365 * 86_400_000,
  maxAttempts: 1000,
  concurrency: 1_000_000,
  jobsPerWindow: 1_000_000_000,
  rateWindowMs: 7 * 86_400_000,
  payloadBytes: 32 * 1024 * 1024,
  /** A queue with more waiting jobs than this earns the `waiting` badge, unless it has a `normalBacklog`. */
  healthyBacklog: 100,
} as const;

/** JSON that a host application's body parser passes over, and so does not hold to its own limit. */
export const OWN_JSON_TYPE = 'application/vnd.queue-inspector+json';

export const PAYLOAD_LIMIT = `${limits.editedBytes / 1024} KiB`;

export const describeOversize = (bytes: number) =>
  `The payload is ${formatCount(bytes)} bytes, and can be at most ${formatCount(limits.editedBytes)} (${PAYLOAD_LIMIT}).`;

/** The size of a typed payload as Redis will store it. */
export function measurePayload(payload: string, encoding: 'utf8' | 'base64' = 'utf8'): number {
  if (encoding === 'utf8') return new TextEncoder().encode(payload).length;
  return Math.floor((payload.replace(/={1,2}$/, '').length * 3) / 4);
}
