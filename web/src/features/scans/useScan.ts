import type { ScanRequest } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { abandonScan, scanQuery, scanStartQuery } from '../../api/scans.ts';

/** Starts a scan and follows it, for as long as the page shows that question and round. */
export function useScan(question: ScanRequest, round: number) {
  const start = useQuery(scanStartQuery(question, round));
  const progress = useQuery(scanQuery(start.data));
  const id = start.data?.id;

  useEffect(() => {
    if (id === undefined) return undefined;
    const abandon = () => abandonScan(id);
    addEventListener('pagehide', abandon);
    return () => {
      removeEventListener('pagehide', abandon);
      abandon();
    };
  }, [id]);

  return id === undefined ? start : progress;
}
