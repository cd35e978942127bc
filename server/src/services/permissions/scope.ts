import { matchesGlob } from '../../lib/glob.ts';

/** Which queues somebody may see and act on. */
export interface Scope {
  /** Patterns for queue names, in which `*` stands for any text. Without them, every queue. */
  queues?: string[];
}

export const everyQueue: Scope = {};

/** What belongs to no queue is hidden from a limited scope too. */
export function canAccess({ queues }: Scope, queue: { name: string } | null | undefined): boolean {
  return !queues || (!!queue && queues.some((pattern) => matchesGlob(queue.name, pattern)));
}
