import type { ServerFacts } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';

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

export function warningsAbout(facts: ServerFacts | null): string[] {
  if (!facts) return [];
  const replica = facts.isReplica
    ? 'This Redis is a replica: its figures may lag, and it takes no action.'
    : undefined;
  return [evictionWarning(facts), replica].filter((warning) => warning !== undefined);
}
