export type * from './actions.ts';
export type * from './connection.ts';
export type * from './jobs.ts';
export type * from './queues.ts';
export type * from './reader.ts';
export type * from './samples.ts';
export type * from './tracking.ts';
export * from './writer.ts';
