import { findManifest } from '@queue-inspector/shared/backends';
import type { CommandDraft, Preview, QueueLabel } from '@queue-inspector/shared/contracts';
import { DAY, HOUR, MINUTE } from '../../lib/time.ts';
import { Checkbox, Field, Select } from '../../ui/Fields.tsx';
import { describeGrace } from '../operations/wording.ts';
import { cleanableStates } from './action-request.ts';

const graceOptions = [0, MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY].map(
  (value) => ({
    value,
    label: describeGrace(value),
  }),
);

interface Props {
  queue: QueueLabel | undefined;
  command: CommandDraft;
  skips: Preview['skips'];
  onChange: (command: CommandDraft) => void;
}

/** The choices that decide which jobs a clean, a drain, a reschedule or an undo takes. */
export function CommandSettings({ queue, command, skips, onChange }: Props) {
  if (command.action === 'undo' && (skips['may-have-run'] || command.includeUnknown !== undefined)) {
    return (
      <Checkbox
        checked={command.includeUnknown ?? false}
        onChange={(checked) => onChange({ ...command, includeUnknown: checked })}
      >
        Also restore the jobs that may have run already
      </Checkbox>
    );
  }
  if (command.action === 'reschedule' && (skips['at-risk'] || command.keepCopy !== undefined)) {
    return (
      <Checkbox
        checked={command.keepCopy === false}
        onChange={(checked) => onChange({ ...command, keepCopy: !checked })}
      >
        Also move the jobs whose next failure would delete them or others, with no undo
      </Checkbox>
    );
  }
  if (command.operation || !queue) return null;
  if (command.action === 'clean') {
    return (
      <div className="field-pair">
        <Field label="State">
          <Select
            options={cleanableStates(queue).map(({ name, label }) => ({ value: name, label }))}
            value={command.state ?? ''}
            onChange={(state) => onChange({ ...command, state })}
          />
        </Field>
        <Field label="Grace window">
          <Select
            options={graceOptions}
            value={command.graceMs ?? 0}
            onChange={(graceMs) => onChange({ ...command, graceMs })}
          />
        </Field>
      </div>
    );
  }

  const optional = findManifest(queue).states.filter(({ drain }) => drain === 'with-delayed');
  if (command.action !== 'drain' || optional.length === 0) return null;
  return (
    <Checkbox
      checked={command.includeDelayed ?? false}
      onChange={(checked) => onChange({ ...command, includeDelayed: checked })}
    >
      Also delete {optional.map(({ name }) => name).join(' and ')} jobs
    </Checkbox>
  );
}
