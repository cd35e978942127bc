import type { ScanRequest } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { hasCode } from '../../api/client.ts';
import { useLive } from '../../api/live.ts';
import { abandonScan, recheckScan, scanQuery, scanStartQuery, watchForLoss } from '../../api/scans.ts';

/** Doubles with each loss, so that a console which keeps losing scans is not asked for one after another. */
const FIRST_RESCAN_MS = 100;
const SLOWEST_RESCAN_MS = 10_000;

/**
 * Starts a scan and follows it, for as long as the page shows that search and round. One that the console
 * has lost, by a restart or by age, is started again.
 */
export function useScan(search: ScanRequest, round: number) {
  const [losses, setLosses] = useState(0);
  const start = useQuery(scanStartQuery(search, round + losses));
  const progress = useQuery(scanQuery(start.data));
  const transport = useLive((live) => live.transport);
  const id = start.data?.id;
  const isLost = hasCode(progress.error, 'scan_not_found');

  useEffect(() => {
    if (id === undefined) return undefined;
    const abandon = () => abandonScan(id);
    const stopWatching = watchForLoss(id);
    addEventListener('pagehide', abandon);
    return () => {
      removeEventListener('pagehide', abandon);
      stopWatching();
      abandon();
    };
  }, [id]);

  // A restart breaks the stream, so its return is the time to ask.
  useEffect(() => {
    if (id !== undefined && (transport === 'live' || transport === 'polling')) recheckScan(id);
  }, [id, transport]);

  useEffect(() => {
    if (!isLost) return undefined;
    const waitMs = Math.min(FIRST_RESCAN_MS * 2 ** losses, SLOWEST_RESCAN_MS);
    const timer = setTimeout(() => setLosses(losses + 1), waitMs);
    return () => clearTimeout(timer);
  }, [isLost, losses]);

  return { query: id === undefined ? start : progress, isLost };
}
