export * from './errors.ts';
export * from './jobs.ts';
export * from './limits.ts';
export * from './operations.ts';
export * from './queues.ts';
export * from './reasons.ts';
export * from './roles.ts';
export * from './session.ts';
