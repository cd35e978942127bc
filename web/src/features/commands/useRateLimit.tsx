import { limits, takesField } from '@queue-inspector/shared/contracts';
import { useState } from 'react';
import { SECOND } from '../../lib/time.ts';
import { Checkbox, Field, TextInput } from '../../ui/Fields.tsx';
import type { ActionRequest, FormPart } from './action-request.ts';

/** A queue-wide rate limit. Having none is a choice of its own, so that an empty field cannot lift a limit. */
export function useRateLimit({ action, defaults }: ActionRequest): FormPart {
  const [max, setMax] = useState(defaults?.rateLimit?.max.toString() ?? '');
  const [seconds, setSeconds] = useState(String((defaults?.rateLimit?.durationMs ?? SECOND) / SECOND));
  const [hasNone, setHasNone] = useState(false);
  if (!takesField(action, 'rateLimit')) return {};

  const number = { type: 'number', required: true, disabled: hasNone };
  const fields = (
    <>
      <div className="field-pair">
        <Field label="The most jobs to start">
          <TextInput {...number} min={1} max={limits.jobsPerWindow} value={max} onChange={setMax} />
        </Field>
        <Field label="In this many seconds">
          <TextInput
            {...number}
            min={0.001}
            max={limits.rateWindowMs / SECOND}
            step={0.001}
            value={seconds}
            onChange={setSeconds}
          />
        </Field>
      </div>
      <Checkbox checked={hasNone} onChange={setHasNone}>
        No limit
      </Checkbox>
    </>
  );
  const rateLimit = { max: Number(max), durationMs: Math.round(Number(seconds) * SECOND) };
  return { fields, choices: { rateLimit: hasNone ? null : rateLimit } };
}
