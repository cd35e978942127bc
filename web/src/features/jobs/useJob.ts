import type { Queue } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { hasCode } from '../../api/client.ts';
import { jobQuery, REFRESHED_PAYLOAD_BYTES } from '../../api/jobs.ts';

/** Redis takes about 2 ms to read a megabyte, so this keeps a drawer under a thousandth of its time. */
const REST_MS_PER_MEGABYTE = 3000;
/** A count can stay the same while one job leaves and another comes. */
const QUIET_REST_FACTOR = 20;

/** Follows one job. A large one is read again when the count of its state changes, and seldom otherwise. */
export function useJob(queue: Queue, id: string, ref: string | undefined) {
  const query = useQuery(jobQuery(queue.id, id, ref));
  const { data: job, error, refetch } = query;
  const askedAt = Math.max(query.dataUpdatedAt, query.errorUpdatedAt);
  const count = job && queue.states[job.state];
  const [since, setSince] = useState({ askedAt, count, hasChanged: false });
  if (since.askedAt !== askedAt) setSince({ askedAt, count, hasChanged: false });
  else if (since.count !== count) setSince({ askedAt, count, hasChanged: true });

  const bytes = job?.payloadBytes ?? 0;
  const isLarge = bytes > REFRESHED_PAYLOAD_BYTES && !hasCode(error, 'job_not_found');
  const restMs = REST_MS_PER_MEGABYTE * Math.max(bytes / 1e6, 1) * (since.hasChanged ? 1 : QUIET_REST_FACTOR);
  useEffect(() => {
    if (!isLarge) return undefined;
    const timer = setTimeout(() => void refetch(), askedAt + restMs - Date.now());
    return () => clearTimeout(timer);
  }, [isLarge, askedAt, restMs, refetch]);

  return { query, isLarge };
}
