import { type Action, backends } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import type { Findings } from '../../api/scans.ts';
import { ActionButtons } from '../actions/ActionButtons.tsx';
import { listJobActions } from '../actions/job-actions.ts';
import type { ActionRequest } from '../commands/action-request.ts';

interface Props {
  queue: Queue;
  findings: Findings;
  /** The states in which this queue's findings are. */
  states: string[];
  /** The cause or search, in words. */
  selection: string;
  ask: (request: ActionRequest) => void;
}

/** Retry and Remove for one queue's share of the findings, as far as their states allow. */
export function SweepButtons({ queue, findings: { scan, cause }, states, selection, ask }: Props) {
  const found = backends[queue.backend].states.filter(({ name }) => states.includes(name));
  const possible = found.flatMap(listJobActions);
  const awaitsScan = scan.status === 'running';
  // A running scan may yet find jobs in another state.
  const only = !awaitsScan && states.length === 1 ? found[0] : undefined;
  // A retry that names a state also runs its jobs that have not failed, so only the operator may name that.
  const findState = (action: Action) =>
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
            state: findState(action),
            states,
            selection,
            awaitsScan,
            sweep: { scan: scan.id, cause },
          })
        }
      />
    </div>
  );
}
