import { InspectorError } from '@queue-inspector/shared/contracts';

/** Refuses at once, since work that queued would only be slower for everyone. */
export function assertCapacity(running: number, limit: number, what: string): void {
  if (running >= limit)
    throw new InspectorError(
      'too_busy',
      `${limit} ${what} are under way already. Try again when one has ended.`,
    );
}
