import { type Action, actions, isErrand, verbs } from '@queue-inspector/shared/backends';
import {
  Bomb,
  BrushCleaning,
  CircleDot,
  ListX,
  type LucideIcon,
  Pause,
  Play,
  RotateCw,
  Trash2,
  Undo2,
} from 'lucide-react';

interface ActionTraits {
  verb: string;
  past: string;
  icon: LucideIcon;
  /** The queue itself, the jobs an operator ticked, or all the jobs that a preview counted. */
  target: 'queue' | 'chosen' | 'counted';
  deletes: boolean;
}

/** A verb without an icon here gets a plain one. */
const icons: Partial<Record<Action, LucideIcon>> = {
  retry: RotateCw,
  remove: Trash2,
  pause: Pause,
  resume: Play,
  drain: ListX,
  clean: BrushCleaning,
  obliterate: Bomb,
  undo: Undo2,
};

function traitsFor(action: Action): ActionTraits {
  const { label, past, subject, destroys = false } = verbs[action];
  const target = isErrand(action)
    ? 'queue'
    : subject === 'jobs' || subject === 'chosen-jobs'
      ? 'chosen'
      : 'counted';
  return { verb: label, past, icon: icons[action] ?? CircleDot, target, deletes: destroys };
}

export const actionTraits = Object.fromEntries(
  actions.map((action) => [action, traitsFor(action)]),
) as Record<Action, ActionTraits>;

/** The ledger also holds refused commands, whose action can be any text. */
export const isAction = (action: string): action is Action => Object.hasOwn(actionTraits, action);

/** Whether a command's state says which jobs it takes. For the others it is only what the operator was viewing. */
export const namesState = (action: string) => action === 'clean' || traitsOf(action)?.target === 'chosen';

export const traitsOf = (action: string) => (isAction(action) ? actionTraits[action] : undefined);
