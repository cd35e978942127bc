import type { Operation } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { StepForward, Undo2 } from 'lucide-react';
import { Link } from 'wouter';
import { links } from '../../ui/links.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { changeQueryString, useQueryString } from '../../ui/location.ts';
import { Moment } from '../../ui/Moment.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { CommandDialog } from './CommandDialog.tsx';
import { useFollowUps } from './useFollowUps.ts';
import { describeCounts } from './wording.ts';

// In the address, so that a toast and the audit log can link straight to the confirmation.
const open = (ask: 'undo' | 'continue' | null) => changeQueryString({ ask }, { replace: true });

/** Continue and Undo for an operation that has ended, and those that were made already. */
export function FollowUps({ operation }: { operation: Operation }) {
  const { ask } = useQueryString();
  const { query, intents } = useFollowUps(operation);
  const asked = (ask === 'undo' || ask === 'continue') && intents[ask];
  if (query.isPending) return null;

  return (
    <Loaded query={query} what="what can follow">
      {({ undo, remaining, followedBy }) => (
        <>
          {followedBy.map((next) => (
            <Notice key={next.id} tone="info">
              <Link href={links.operation(next.id)}>
                {next.action === operation.action ? 'Continued' : 'Undone'} by {next.actor.id}
              </Link>{' '}
              <Moment at={next.at} />: {next.status}, {describeCounts(next)}.
            </Notice>
          ))}
          {remaining !== null && remaining > 0 && (
            <div className="panel follow-up">
              <p>It did not reach {plural(remaining, 'job')}.</p>
              {intents.continue && (
                <button className="button" onClick={() => open('continue')}>
                  <StepForward /> Continue
                </button>
              )}
            </div>
          )}
          {undo && (
            <div className="panel follow-up">
              <p>
                {plural(undo.count, 'job')} can be put back until <Moment at={undo.until} show="exact" />.
              </p>
              {intents.undo && (
                <button className="button" onClick={() => open('undo')}>
                  <Undo2 /> Undo
                </button>
              )}
            </div>
          )}
          {ask === 'undo' && !undo && followedBy.length === 0 && (
            <Notice tone="warning">No copies are kept, so this cannot be undone.</Notice>
          )}
          {asked && <CommandDialog intent={asked} onClose={() => open(null)} />}
        </>
      )}
    </Loaded>
  );
}
