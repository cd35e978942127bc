import { backends } from '@queue-inspector/shared/backends';
import type { Command } from '@queue-inspector/shared/contracts';
import { Field, Select } from '../../ui/Fields.tsx';
import type { Intent } from './intent.ts';

interface Props {
  intent: Intent;
  command: Command;
  onChange: (command: Command) => void;
}

/** Narrows a sweep to one of the states in which a scan found jobs. */
export function StateChoice({ intent: { queue, action, states = [] }, command, onChange }: Props) {
  if (states.length < 2) return null;
  const options = backends[queue.backend].states
    .filter(({ name, actions }) => states.includes(name) && actions.some((allowed) => allowed === action))
    .map(({ name, label }) => ({ value: name, label: `${label} only` }));
  return (
    <Field label="State">
      <Select
        options={[{ value: '', label: `All found: ${states.join(', ')}` }, ...options]}
        value={command.state ?? ''}
        onChange={(state) => onChange({ ...command, state: state || undefined })}
      />
    </Field>
  );
}
