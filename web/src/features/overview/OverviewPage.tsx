import './overview.css';
import type { Queue } from '@queue-inspector/shared/contracts';
import { SearchX } from 'lucide-react';
import { useMemo } from 'react';
import { useLive } from '../../api/live.ts';
import { Field, SearchInput, Segments, Select } from '../../ui/Fields.tsx';
import { capitalize, formatCount, plural } from '../../ui/format.ts';
import { changeFilter, useQueryString } from '../../ui/location.ts';
import { Page } from '../../ui/Page.tsx';
import { Loading, Placeholder } from '../../ui/Placeholder.tsx';
import { flags, flagsOf } from '../queues/health.ts';
import { arrange, sorts } from './arrange.ts';
import { NoQueues } from './NoQueues.tsx';
import { QueueGrid } from './QueueGrid.tsx';

export function OverviewPage() {
  const queues = useLive(({ snapshot }) => snapshot?.queues);
  const connections = useLive(({ snapshot }) => snapshot?.connections);
  if (!queues || !connections) {
    return (
      <Page title="Queues">
        <Loading>Loading queues…</Loading>
      </Page>
    );
  }

  const addresses = connections.map(({ address }) => address).join(', ');
  const searching = connections.some(({ discovering }) => discovering) ? ', and still looking' : '';
  return (
    <Page
      title="Queues"
      summary={queues.length > 0 && `${plural(queues.length, 'queue')} on ${addresses}${searching}`}
    >
      {queues.length > 0 ? <Queues queues={queues} /> : <NoQueues connections={connections} />}
    </Page>
  );
}

function flagOptions(queues: Queue[], chosen: string) {
  const raised = queues.flatMap(flagsOf);
  const present = flags
    .map((flag) => ({ flag, count: raised.filter((other) => other === flag).length }))
    .filter(({ flag, count }) => count > 0 || flag === chosen)
    .map(({ flag, count }) => ({ value: flag, label: `${capitalize(flag)} ${formatCount(count)}` }));
  return [{ value: '', label: 'All' }, ...present];
}

function Queues({ queues }: { queues: Queue[] }) {
  const { filter = '', flag = '', sort = '' } = useQueryString();
  const view = useMemo(() => ({ filter, flag, sort }), [filter, flag, sort]);
  const shown = useMemo(() => arrange(queues, view), [queues, view]);

  return (
    <>
      <div className="cluster overview-tools">
        <SearchInput
          aria-label="Filter queues"
          placeholder="Filter queues…"
          value={filter}
          onChange={(text) => changeFilter({ filter: text })}
        />
        <Segments
          label="Show"
          options={flagOptions(queues, flag)}
          value={flag}
          onChange={(value) => changeFilter({ flag: value })}
        />
        <Field label="Sort">
          <Select options={sorts} value={sort} onChange={(value) => changeFilter({ sort: value })} />
        </Field>
      </div>
      <QueueGrid queues={shown} view={view} />
      {shown.length === 0 && (
        <Placeholder icon={SearchX} title="No queue matches">
          <button className="button" onClick={() => changeFilter({ filter: null, flag: null })}>
            Clear the filter
          </button>
        </Placeholder>
      )}
    </>
  );
}
