import { Menu } from '@base-ui/react/menu';
import type { Action } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { ChevronDown } from 'lucide-react';
import { switchesOf } from '../queues/health.ts';
import { usePermits } from '../session/session.ts';
import { ActionButtons } from './ActionButtons.tsx';
import { actionTraits } from './actions.ts';
import { useCommandDialog } from './useCommandDialog.tsx';

const deletions: { action: Action; gist: string }[] = [
  { action: 'clean', gist: 'Delete the older jobs of one state' },
  { action: 'drain', gist: 'Delete the jobs waiting to run' },
  { action: 'obliterate', gist: 'Delete the queue and all it holds' },
];

export function QueueActions({ queue, state }: { queue: Queue; state: string }) {
  const { ask, dialog } = useCommandDialog();
  const permits = usePermits(queue);
  const offered = deletions.filter(({ action }) => permits(action));
  const choose = (action: Action) => ask({ queue, action, state });

  return (
    <>
      <ActionButtons queue={queue} actions={switchesOf(queue)} onChoose={choose} />
      {offered.length > 0 && (
        <Menu.Root>
          <Menu.Trigger className="button">
            More actions <ChevronDown />
          </Menu.Trigger>
          <Menu.Portal>
            <Menu.Positioner align="end" sideOffset={6}>
              <Menu.Popup className="menu">
                {offered.map(({ action, gist }) => {
                  const { icon: Icon, verb } = actionTraits[action];
                  return (
                    <Menu.Item key={action} className="menu-item" onClick={() => choose(action)}>
                      <Icon /> <b>{verb}…</b> <span className="muted">{gist}</span>
                    </Menu.Item>
                  );
                })}
              </Menu.Popup>
            </Menu.Positioner>
          </Menu.Portal>
        </Menu.Root>
      )}
      {dialog}
    </>
  );
}
