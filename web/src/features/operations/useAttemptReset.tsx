import { backends } from '@queue-inspector/shared/backends';
import { useState } from 'react';
import { takes } from './actions.ts';
import type { FormPart, Intent } from './intent.ts';

export function useAttemptReset({ queue, action, defaults }: Intent): FormPart {
  const [resets, setResets] = useState(defaults?.resetAttempts ?? false);
  if (!takes(action, 'resetAttempts') || backends[queue.backend].unavailable.resetAttempts) return {};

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
