import type { Queue, Sparklines } from '@queue-inspector/shared/contracts';
import type { ActionRequest } from '../../features/commands/action-request.ts';

/** What the cards and the table are both drawn from. */
export interface LayoutProps {
  queues: Queue[];
  group: string;
  sparklines: Sparklines | undefined;
  ask: (request: ActionRequest) => void;
}

export interface ItemProps {
  queue: Queue;
  backlog: (number | null)[] | undefined;
  failures: (number | null)[] | undefined;
  ask: (request: ActionRequest) => void;
}
