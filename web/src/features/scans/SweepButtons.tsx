import { backends } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import type { Findings } from '../../api/scans.ts';
import { jobActionsIn } from '../jobs/jobActions.ts';
import { ActionButtons } from '../operations/ActionButtons.tsx';
import type { Intent } from '../operations/intent.ts';

interface Props {
  queue: Queue;
  findings: Findings;
  /** The states in which this queue's findings are. */
  states: string[];
  /** The cause or search, in words. */
  subject: string;
  ask: (intent: Intent) => void;
}

/** Retry and Remove for one queue's share of the findings, as far as their states allow. */
export function SweepButtons({ queue, findings: { scan, cause }, states, subject, ask }: Props) {
  const found = backends[queue.backend].states.filter(({ name }) => states.includes(name));
  const possible = found.flatMap(jobActionsIn);
  const awaitsScan = scan.status === 'running';
  // A running scan may yet find jobs in another state.
  const state = !awaitsScan && states.length === 1 ? states[0] : undefined;
  return (
    <div className="cluster sweep-buttons">
      <ActionButtons
        queue={queue}
        actions={(['retry', 'remove'] as const).filter((action) => possible.includes(action))}
        onChoose={(action) =>
          ask({ queue, action, state, states, subject, awaitsScan, sweep: { scan: scan.id, cause } })
        }
      />
    </div>
  );
}
