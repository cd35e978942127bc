import { takesField } from '@queue-inspector/shared/contracts';
import { useState } from 'react';
import { Checkbox } from '../../ui/Fields.tsx';
import { type FormPart, type ActionRequest, listBackends } from './action-request.ts';

export function useAttemptReset({ action, defaults, ...place }: ActionRequest): FormPart {
  const [resets, setResets] = useState(defaults?.resetAttempts ?? false);
  if (
    !takesField(action, 'resetAttempts') ||
    listBackends(place).some(({ unavailable }) => unavailable.resetAttempts)
  )
    return {};

  const fields = (
    <div className="choice">
      <Checkbox checked={resets} onChange={setResets}>
        Reset attempts
      </Checkbox>
      {resets && <p className="muted">Each job has all its attempts again.</p>}
    </div>
  );
  return { fields, choices: { resetAttempts: resets || undefined } };
}
