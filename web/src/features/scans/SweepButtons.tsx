import { type Action, backends } from '@queue-inspector/shared/backends';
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
  const only = !awaitsScan && states.length === 1 ? found[0] : undefined;
  // A retry that names a state also runs its jobs that have not failed, so only the operator may name that.
  const stateFor = (action: Action) =>
    action !== 'retry' || cause !== undefined || only?.failures === 'all' ? only?.name : undefined;
  return (
    <div className="cluster sweep-buttons">
      <ActionButtons
        queue={queue}
        actions={(['retry', 'remove'] as const).filter((action) => possible.includes(action))}
        onChoose={(action) =>
          ask({
            queue,
            action,
            state: stateFor(action),
            states,
            subject,
            awaitsScan,
            sweep: { scan: scan.id, cause },
          })
        }
      />
    </div>
  );
}
