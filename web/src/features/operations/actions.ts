import type { Action } from '@queue-inspector/shared/backends';
import {
  Bomb,
  BrushCleaning,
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

export const actionTraits: Record<Action, ActionTraits> = {
  retry: { verb: 'Retry', past: 'Retried', icon: RotateCw, target: 'chosen', deletes: false },
  remove: { verb: 'Remove', past: 'Removed', icon: Trash2, target: 'chosen', deletes: true },
  pause: { verb: 'Pause', past: 'Paused', icon: Pause, target: 'queue', deletes: false },
  resume: { verb: 'Resume', past: 'Resumed', icon: Play, target: 'queue', deletes: false },
  drain: { verb: 'Drain', past: 'Drained', icon: ListX, target: 'counted', deletes: true },
  clean: { verb: 'Clean', past: 'Cleaned', icon: BrushCleaning, target: 'counted', deletes: true },
  obliterate: { verb: 'Obliterate', past: 'Obliterated', icon: Bomb, target: 'counted', deletes: true },
  undo: { verb: 'Undo', past: 'Restored', icon: Undo2, target: 'counted', deletes: false },
};

/** The ledger also holds refused commands, whose action can be any text. */
export const isAction = (action: string): action is Action => Object.hasOwn(actionTraits, action);

/** Whether a command's state says which jobs it takes. For the others it is only what the operator was viewing. */
export const namesState = (action: string) => action === 'clean' || traitsOf(action)?.target === 'chosen';

export const traitsOf = (action: string) => (isAction(action) ? actionTraits[action] : undefined);
