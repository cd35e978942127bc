import type { Queue } from '@queue-inspector/shared/contracts';
import { capitalize, formatCount } from '@queue-inspector/shared/wording';
import { flags, labelFlag } from '../../features/queues/health.ts';
import { changeFilter } from '../../lib/location.ts';
import { Field, SearchInput, Segments, Select } from '../../ui/Fields.tsx';
import { ATTENTION, sorts, type View } from './arrange.ts';
import { countFlags, needsAttention } from './attention.ts';
import { groupings } from './groups.ts';

const layouts = [
  { value: '', label: 'Cards' },
  { value: 'table', label: 'Table' },
];

function flagOptions(queues: Queue[], chosen: string) {
  const counts = countFlags(queues).set(ATTENTION, queues.filter(needsAttention).length);
  const present = [ATTENTION, ...flags]
    .filter((flag) => counts.get(flag) || flag === chosen)
    .map((flag) => ({
      value: flag,
      label: `${capitalize(labelFlag(flag))} ${formatCount(counts.get(flag) ?? 0)}`,
    }));
  return [{ value: '', label: 'All' }, ...present];
}

export function OverviewTools({ queues, view }: { queues: Queue[]; view: View }) {
  return (
    <div className="overview-tools">
      <div className="cluster">
        <SearchInput
          aria-label="Filter queues"
          placeholder="Filter queues…"
          value={view.filter}
          onChange={(filter) => changeFilter({ filter })}
        />
        <Field label="Sort">
          <Select options={sorts} value={view.sort} onChange={(sort) => changeFilter({ sort })} />
        </Field>
        <Field label="Group">
          <Select options={groupings} value={view.group} onChange={(group) => changeFilter({ group })} />
        </Field>
        <Segments
          label="Layout"
          options={layouts}
          value={view.layout}
          onChange={(layout) => changeFilter({ layout })}
        />
      </div>
      <Segments
        label="Show"
        options={flagOptions(queues, view.flag)}
        value={view.flag}
        onChange={(flag) => changeFilter({ flag })}
      />
    </div>
  );
}
