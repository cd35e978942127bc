import { actions } from '@queue-inspector/shared/backends';
import { accessActions } from '@queue-inspector/shared/contracts';
import { useId } from 'react';
import { useLive } from '../../api/live.ts';
import { Field, Select, TextInput } from '../../ui/Fields.tsx';
import { capitalize } from '../../ui/format.ts';
import { changeFilter, useQueryString } from '../../ui/location.ts';
import { useUtc } from '../../ui/preferences.ts';
import { fromInputTime, toInputTime } from '../../ui/time.ts';
import { statusTones } from '../operations/wording.ts';

const anyOf = (values: readonly string[]) =>
  ['', ...values].map((value) => ({ value, label: capitalize(value.replace('-', ' ') || 'any') }));

export function AuditFilters() {
  const filters = useQueryString();
  const utc = useUtc();
  const suggestions = useId();
  const zone = utc ? 'UTC' : 'local time';

  const text = (name: string) => ({
    value: filters[name] ?? '',
    onChange: (value: string) => changeFilter({ [name]: value }),
  });
  const time = (name: string) => ({
    type: 'datetime-local',
    value: toInputTime(Number(filters[name]), utc),
    onChange: (value: string) => changeFilter({ [name]: fromInputTime(value, utc) }),
  });

  return (
    <search className="audit-filters" aria-label="Audit filters">
      <Field label="Queue">
        <TextInput type="search" list={suggestions} {...text('queue')} />
      </Field>
      <QueueNames id={suggestions} />
      <Field label="User">
        <TextInput {...text('actor')} />
      </Field>
      <Field label="Job id">
        <TextInput {...text('jobId')} />
      </Field>
      <Field label="Action">
        <Select options={anyOf([...actions, 'reveal', ...accessActions])} {...text('action')} />
      </Field>
      <Field label="Status">
        <Select options={anyOf(Object.keys(statusTones))} {...text('status')} />
      </Field>
      <Field label={`From (${zone})`}>
        <TextInput {...time('from')} />
      </Field>
      <Field label={`To (${zone})`}>
        <TextInput {...time('to')} />
      </Field>
    </search>
  );
}

function QueueNames({ id }: { id: string }) {
  const queues = useLive(({ snapshot }) => snapshot?.queues);
  return (
    <datalist id={id}>
      {[...new Set(queues?.map(({ name }) => name))].map((name) => (
        <option key={name}>{name}</option>
      ))}
    </datalist>
  );
}
