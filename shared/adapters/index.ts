export { openConnection } from './connection.ts';
export * from './ports/index.ts';
export { unseenRuns } from './runs/meter.ts';
export type { Work } from './scheduler/budgets.ts';
export type { Scheduler } from './scheduler/scheduler.ts';
export { clip, encodePayload, tryParseJson } from './common/text.ts';
export { decodeCursor, decodeRef, encodeToken } from './common/tokens.ts';
