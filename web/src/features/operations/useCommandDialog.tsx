import { useState } from 'react';
import { CommandDialog } from './CommandDialog.tsx';
import type { Intent } from './intent.ts';

/** `ask` opens the confirmation for an action; render `dialog` somewhere that outlives the button. */
export function useCommandDialog() {
  const [intent, ask] = useState<Intent | null>(null);
  return { ask, dialog: intent && <CommandDialog intent={intent} onClose={() => ask(null)} /> };
}
