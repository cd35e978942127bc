import { useState } from 'react';
import type { ActionRequest } from './action-request.ts';
import { CommandDialog } from './CommandDialog.tsx';

/** `ask` opens the confirmation for an action; render `dialog` somewhere that outlives the button. */
export function useCommandDialog() {
  const [request, ask] = useState<ActionRequest | null>(null);
  return { ask, dialog: request && <CommandDialog request={request} onClose={() => ask(null)} /> };
}
