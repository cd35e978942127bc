import { cautions, type Command, type Preview, type SkipReason } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { Notice } from '../../ui/Notice.tsx';
import { jobsOf } from './intent.ts';
import { describeSkips } from './wording.ts';

function explainCount({ action, graceMs, operation }: Command, { count }: Preview, verb: string): string {
  if (action === 'obliterate') return '';
  if (count > 0) return operation ? '' : 'Jobs that arrive after the count are not touched.';
  return graceMs
    ? 'Shorten the grace window to reach newer jobs.'
    : `There is nothing to ${verb.toLowerCase()}.`;
}

/** What the preview found, for the operator to weigh before confirming. */
export function Consequences({
  command,
  preview,
  verb,
}: {
  command: Command;
  preview: Preview;
  verb: string;
}) {
  const found = preview.cautions.filter(
    ({ caution }) => !(caution === 'last-attempt' && command.resetAttempts),
  );
  return (
    <>
      {jobsOf(command) === 'counted' && (
        <Notice>
          <strong>{plural(preview.count, 'job')}</strong> counted. {explainCount(command, preview, verb)}
        </Notice>
      )}
      {found.map(({ caution, count, examples }) => (
        <Notice key={caution} tone="warning">
          {plural(count, 'job')}: {cautions[caution]}.
          {examples.length > 0 && <div className="mono">{examples.join(', ')}</div>}
        </Notice>
      ))}
      {(Object.entries(preview.skips) as [SkipReason, number][]).map(([reason, count]) => {
        const ids = preview.skipped.filter((job) => job.reason === reason).map(({ id }) => id);
        return (
          count > 0 && (
            <Notice key={reason}>
              {describeSkips(
                { [reason]: count },
                command.action === 'obliterate' ? 'in the way' : 'will be skipped',
              )}
              {ids.length > 0 && (
                <div className="mono">
                  {ids.join(', ')}
                  {ids.length < count && ', …'}
                </div>
              )}
            </Notice>
          )
        );
      })}
    </>
  );
}
