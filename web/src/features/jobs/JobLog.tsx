import type { Logs } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { logsQuery } from '../../api/job-details.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Excerpt } from '../../ui/Excerpt.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { MASK } from '../reveal/RevealNotice.tsx';

interface Props {
  queueId: string;
  id: string;
  lineCount: number;
  /** Where each page that was turned to begins. The last is the one shown. */
  starts: number[];
  onTurn: (starts: number[]) => void;
  /** The page shown, with its secrets. */
  revealed?: Logs;
  /** Shown over a page in which something is masked. */
  maskNotice: ReactNode;
}

export function JobLog({ queueId, id, lineCount, starts, onTurn, revealed, maskNotice }: Props) {
  const start = starts.at(-1) ?? 0;
  const query = useQuery(logsQuery(queueId, id, start, lineCount));
  const turnTo = (line: number | null) =>
    line !== null && !query.isPlaceholderData && onTurn([...starts, line]);

  const showPage = ({ from, lines, total, next }: Logs & { from: number }) => (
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
            <button className="button" disabled={from === 0} onClick={() => onTurn(starts.slice(0, -1))}>
              Earlier
            </button>
            <button className="button" disabled={next === null} onClick={() => turnTo(next)}>
              Later
            </button>
            <button className="button" disabled={next === null} onClick={() => turnTo(total - lines.length)}>
              Latest
            </button>
          </div>
        )}
      </div>
      {!revealed && lines.some((line) => line.includes(MASK)) && maskNotice}
      {lines.length > 0 && <Excerpt key={from} text={lines.join('\n')} />}
    </>
  );

  return (
    <Loaded query={query} what="the log">
      {(page) => showPage(revealed ? { ...revealed, from: start } : page)}
    </Loaded>
  );
}
