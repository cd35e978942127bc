export const limits = {
  pageSize: 25,
  maxPageSize: 200,
  jobsPerCommand: 500,
  previewCharacters: 500,
  jobIdCharacters: 2000,
  reasonCharacters: 1000,
  searchCharacters: 1000,
  searchPaths: 10,
  runningScans: 32,
  runningPreviews: 16,
  runningSweeps: 16,
  /** Breakdowns, and apart from them checks of a retry's results. */
  runningInquiries: 32,
  openStreams: 500,
  bodyBytes: 1024 * 1024,
  /** The URL counts as part of the headers. */
  headerBytes: 16 * 1024,
  usualCanaries: 20,
  maxCanaries: 1000,
  queuesPerReport: 20,
  reportActionsPerQueue: 500,
  /** The most that an operator can send as a payload, or edit. */
  editedBytes: 256 * 1024,
  payloadBytes: 32 * 1024 * 1024,
  /** A queue with more waiting jobs than this earns the `waiting` badge. */
  healthyBacklog: 100,
} as const;
