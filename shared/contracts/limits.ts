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
  usualCanaries: 20,
  maxCanaries: 1000,
  queuesPerReport: 20,
  reportActionsPerQueue: 500,
  payloadBytes: 32 * 1024 * 1024,
  /** A queue with more waiting jobs than this earns the `waiting` badge. */
  healthyBacklog: 100,
} as const;
