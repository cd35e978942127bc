import { cautions, type Command, type Preview } from '@queue-inspector/shared/contracts';
import { plural } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { actionTraits } from './actions.ts';
import { describeSkips } from './wording.ts';

function explainCount({ action, graceMs }: Command, { count }: Preview): string {
  if (action === 'obliterate') return '';
  if (count > 0) return 'Jobs that arrive after the count are not touched.';
  return graceMs ? 'Shorten the grace window to reach newer jobs.' : 'There is nothing to delete.';
}

/** What the preview found, for the operator to weigh before confirming. */
export function Consequences({ command, preview }: { command: Command; preview: Preview }) {
  return (
    <>
      {actionTraits[command.action].target === 'counted' && (
        <Notice>
          <strong>{plural(preview.count, 'job')}</strong> counted. {explainCount(command, preview)}
        </Notice>
      )}
      {preview.cautions.map(({ caution, count, examples }) => (
        <Notice key={caution} tone="warning">
          {plural(count, 'job')}: {cautions[caution]}.
          {examples.length > 0 && <div className="mono">{examples.join(', ')}</div>}
        </Notice>
      ))}
      {describeSkips(preview.skips, command.action === 'obliterate' ? 'in the way' : 'will be skipped').map(
        (skip) => (
          <Notice key={skip}>{skip}</Notice>
        ),
      )}
    </>
  );
}
