import { limits, takesField } from '@queue-inspector/shared/contracts';
import { useState } from 'react';
import { Checkbox, Field, TextInput } from '../../ui/Fields.tsx';
import type { FormPart, ActionRequest } from './action-request.ts';

/** A queue-wide cap. Having none is a choice of its own, so that an empty field cannot lift a cap. */
export function useConcurrency({ action, defaults }: ActionRequest): FormPart {
  const [cap, setCap] = useState(defaults?.concurrency?.toString() ?? '');
  const [hasNoCap, setHasNoCap] = useState(false);
  if (!takesField(action, 'concurrency')) return {};

  const fields = (
    <>
      <Field label="The most jobs to run at once, over all workers">
        <TextInput
          type="number"
          required
          min={1}
          max={limits.concurrency}
          disabled={hasNoCap}
          value={cap}
          onChange={setCap}
        />
      </Field>
      <Checkbox checked={hasNoCap} onChange={setHasNoCap}>
        No cap
      </Checkbox>
    </>
  );
  return { fields, choices: { concurrency: hasNoCap ? null : Number(cap) } };
}
