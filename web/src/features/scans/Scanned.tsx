import './scans.css';
import type { Scan, ScanRequest } from '@queue-inspector/shared/contracts';
import { formatCount, plural } from '@queue-inspector/shared/wording';
import { useMutation } from '@tanstack/react-query';
import { RefreshCw, Square } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { stopScan } from '../../api/scans.ts';
import { changeFilter } from '../../lib/location.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loading } from '../../ui/Placeholder.tsx';
import { notify } from '../../ui/Toasts.tsx';
import { useScan } from './useScan.ts';

interface Props {
  search: ScanRequest;
  /** A change runs the same search afresh. */
  round?: number;
  children: (scan: Scan) => ReactNode;
}

/** Runs a search, and says above the findings how far they can be trusted. */
export function Scanned({ search, round = 0, children }: Props) {
  const [restarts, setRestarts] = useState(0);
  const { query, isLost } = useScan(search, round + restarts);
  const restart = () => {
    changeFilter({});
    setRestarts(restarts + 1);
  };
  const scanAgain = (
    <button className="button" onClick={restart}>
      <RefreshCw /> Scan again
    </button>
  );

  if (isLost) return <Loading>Scanning again…</Loading>;
  return (
    <Loaded query={query} what="the scan">
      {(scan) => (
        <Fragment key={scan.id}>
          <section className="scan-status" aria-label="Scan">
            <Coverage scan={scan} />
            {scan.status === 'running' ? <CancelButton id={scan.id} /> : scanAgain}
          </section>
          <Gaps scan={scan} />
          {children(scan)}
        </Fragment>
      )}
    </Loaded>
  );
}

function Coverage({ scan: { status, scanned, total, startedAt } }: { scan: Scan }) {
  return (
    <div className="progress">
      <p className="dotted">
        <span>
          Scanned {formatCount(scanned)} of {plural(total, 'job')}
        </span>
        {status !== 'running' && (
          <span>
            <Moment at={startedAt} />
          </span>
        )}
      </p>
      {status === 'running' && <progress aria-label="Scanning" value={scanned} max={Math.max(total, 1)} />}
    </div>
  );
}

function CancelButton({ id }: { id: string }) {
  const stopping = useMutation({
    mutationFn: () => stopScan(id),
    onError: (error) => notify('danger', 'The scan could not be cancelled', error.message),
  });
  return (
    <button className="button" disabled={stopping.isPending} onClick={() => stopping.mutate()}>
      <Square /> Cancel
    </button>
  );
}

const PARTIAL = 'Figures, exports and actions cover only the jobs found so far.';

function Gaps({ scan: { status, error, unsearched, leftOut } }: { scan: Scan }) {
  return (
    <>
      {status === 'stopped' && <Notice tone="warning">The scan was cancelled. {PARTIAL}</Notice>}
      {error && (
        <Notice tone="danger">
          <strong>Not everything could be read.</strong> {error.message} {PARTIAL}
        </Notice>
      )}
      {leftOut.length > 0 && <Notice tone="info">{leftOut.join(' ')}</Notice>}
      {unsearched > 0 && (
        <Notice tone="warning">{plural(unsearched, 'job')} had a payload too large to search.</Notice>
      )}
    </>
  );
}
