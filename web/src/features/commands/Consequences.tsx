import {
  cautions,
  type CommandDraft,
  type Preview,
  type QueueLabel,
  type SkipReason,
} from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { Notice } from '../../ui/Notice.tsx';
import { describeSkips } from '../operations/wording.ts';
import { repeatsWork } from './action-request.ts';
import { describeByState } from './wording.ts';

interface Props {
  queue: QueueLabel;
  command: CommandDraft;
  preview: Preview;
}

/** What the preview found, for the operator to weigh before confirming. */
export function Consequences({ queue, command, preview }: Props) {
  const found = preview.cautions.filter(
    ({ caution }) => !(caution === 'last-attempt' && command.resetAttempts),
  );
  const { 'not-failing': notFailing = 0, ...skips } = preview.skips;
  return (
    <>
      {repeatsWork(queue, command, preview) && (
        <Notice tone="warning">
          Whatever these jobs did, such as sending a mail, will happen a second time.
        </Notice>
      )}
      {notFailing > 0 && (
        <Notice>
          Not retried, as they have not failed: {describeByState(queue, preview.states, 'notFailing')}.
          {!command.operation && ' To run them, choose their state above.'}
        </Notice>
      )}
      {found.map(({ caution, count, examples }) => (
        <Notice key={caution} tone="warning">
          {plural(count, 'job')}: {cautions[caution]}.
          {examples.length > 0 && <div className="mono">{examples.join(', ')}</div>}
        </Notice>
      ))}
      {(Object.entries(skips) as [SkipReason, number][]).map(([reason, count]) => {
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
