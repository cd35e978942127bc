import type { Operation } from './operations.ts';

// Apart from the schemas, so that the browser need not load them.

export const unfinishedStatuses: readonly Operation['status'][] = ['stopped', 'interrupted', 'failed'];

/** It was refused, or it has not been approved, so it has touched nothing. */
export const hasNotRun = ({ status }: Pick<Operation, 'status'>) =>
  ['denied', 'pending', 'rejected', 'expired'].includes(status);

export const isUnsettled = ({ status }: Pick<Operation, 'status'>) =>
  status === 'running' || status === 'pending';

/** For one that had to wait, when it was approved. */
export const toStartTime = (operation: Pick<Operation, 'at' | 'status' | 'approval'>) =>
  (hasNotRun(operation) ? undefined : operation.approval?.decision?.at) ?? operation.at;
