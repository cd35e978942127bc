import type { ServerFacts } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { MINUTE, SECOND } from '../../lib/time.ts';
import { formatSpan } from '../verdicts/wording.ts';

function evictionWarning({ evictionPolicy, maxBytes, evictedKeys }: ServerFacts): string | undefined {
  const so = evictedKeys > 0 ? ` It has evicted ${plural(evictedKeys, 'key')} since it started.` : '';
  const fix = `Set maxmemory-policy to noeviction.${so}`;
  if (maxBytes === null) return undefined;
  if (evictionPolicy.includes('allkeys'))
    return `When this Redis is full, its policy (${evictionPolicy}) drops jobs. ${fix}`;
  if (evictionPolicy.includes('volatile'))
    return `When this Redis is full, its policy (${evictionPolicy}) drops locks and heartbeats, so jobs can run twice. ${fix}`;
  return undefined;
}

function clockWarning(skewMs: number): string | undefined {
  if (skewMs === 0) return undefined;
  const seconds = Math.abs(skewMs) / SECOND;
  const by = seconds < 120 ? `${seconds} s` : formatSpan(Math.round(seconds / 60) * MINUTE);
  return `The console’s clock is ${by} ${skewMs > 0 ? 'behind' : 'ahead of'} this Redis’s. Ages and cut-offs use Redis’s, and the ledger and the charts use the console’s.`;
}

export function warningsAbout(facts: ServerFacts | null, clockSkewMs = 0): string[] {
  const replica = facts?.isReplica && 'This Redis is a replica: its figures may lag, and it takes no action.';
  return [facts && evictionWarning(facts), replica, clockWarning(clockSkewMs)].filter(
    (warning) => typeof warning === 'string',
  );
}
