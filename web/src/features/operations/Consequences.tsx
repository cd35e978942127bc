import type { Action } from '@queue-inspector/shared/backends';
import { cautions, type Preview } from '@queue-inspector/shared/contracts';
import { plural } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { actionTraits } from './actions.ts';
import { describeSkips } from './wording.ts';

/** What the preview found, for the operator to weigh before confirming. */
export function Consequences({ action, preview }: { action: Action; preview: Preview }) {
  return (
    <>
      {actionTraits[action].target === 'counted' && (
        <Notice>
          <strong>{plural(preview.count, 'job')}</strong> counted.{' '}
          {action !== 'obliterate' &&
            (preview.count > 0
              ? 'Jobs that arrive after the count are not touched.'
              : 'There is nothing to delete.')}
        </Notice>
      )}
      {preview.cautions.map(({ caution, count, examples }) => (
        <Notice key={caution} tone="warning">
          {plural(count, 'job')}: {cautions[caution]}.
          {examples.length > 0 && <div className="mono">{examples.join(', ')}</div>}
        </Notice>
      ))}
      {describeSkips(preview.skips, 'will be skipped').map((skip) => (
        <Notice key={skip}>{skip}</Notice>
      ))}
    </>
  );
}
