import { formatCount } from '@queue-inspector/shared/wording';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { logsQuery } from '../../api/job-insights.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Excerpt } from './DrawerSection.tsx';

export function JobLog({ queueId, id, lineCount }: { queueId: string; id: string; lineCount: number }) {
  // Pages differ in length, so the way back is the way that was taken.
  const [starts, setStarts] = useState<number[]>([]);
  const query = useQuery(logsQuery(queueId, id, starts.at(-1) ?? 0, lineCount));
  const turnTo = (start: number | null) =>
    start !== null && !query.isPlaceholderData && setStarts([...starts, start]);

  return (
    <Loaded query={query} what="the log">
      {({ from, lines, total, next }) => (
        <>
          <div className="cluster log-tools">
            <span className="muted">
              {lines.length > 0
                ? `Lines ${formatCount(from + 1)} to ${formatCount(from + lines.length)} of ${formatCount(total)}`
                : 'No lines are left here.'}
            </span>
            <CopyButton text={lines.join('\n')}>Copy</CopyButton>
            {(from > 0 || next !== null) && (
              <div className="cluster">
                <button
                  className="button"
                  disabled={from === 0}
                  onClick={() => setStarts(starts.slice(0, -1))}
                >
                  Earlier
                </button>
                <button className="button" disabled={next === null} onClick={() => turnTo(next)}>
                  Later
                </button>
                <button
                  className="button"
                  disabled={next === null}
                  onClick={() => turnTo(total - lines.length)}
                >
                  Latest
                </button>
              </div>
            )}
          </div>
          {lines.length > 0 && <Excerpt key={from} text={lines.join('\n')} />}
        </>
      )}
    </Loaded>
  );
}
