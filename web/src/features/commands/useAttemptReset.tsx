import { backends } from '@queue-inspector/shared/backends';
import { takesField } from '@queue-inspector/shared/contracts';
import { useState } from 'react';
import type { FormPart, ActionRequest } from './action-request.ts';

export function useAttemptReset({ queue, action, defaults }: ActionRequest): FormPart {
  const [resets, setResets] = useState(defaults?.resetAttempts ?? false);
  if (!takesField(action, 'resetAttempts') || backends[queue.backend].unavailable.resetAttempts) return {};

  const fields = (
    <div className="choice">
      <label className="cluster">
        <input type="checkbox" checked={resets} onChange={(event) => setResets(event.target.checked)} />
        Reset attempts
      </label>
      {resets && <p className="muted">Each job has all its attempts again.</p>}
    </div>
  );
  return { fields, choices: { resetAttempts: resets || undefined } };
}
