import type { Snapshot } from '@queue-inspector/shared/contracts';
import { createStore } from './store.ts';
import { SECOND } from './time.ts';

/** A snapshot is a moment old when it arrives, which must not pass for a difference between clocks. */
const TOLERATED_MS = 5 * SECOND;

// One clock for the page: a moment renders again only when its own words change.
export const clock = createStore(Date.now());
setInterval(() => clock.set(Date.now()), SECOND);

let consoleAheadMs = 0;
let connections: Snapshot['connections'] = [];

/** For a snapshot that has just arrived. */
export function setClocks(snapshot: Snapshot): void {
  const aheadMs = snapshot.sampledAt - Date.now();
  if (Math.abs(aheadMs) <= TOLERATED_MS) consoleAheadMs = 0;
  else if (Math.abs(aheadMs - consoleAheadMs) > TOLERATED_MS) consoleAheadMs = aheadMs;
  connections = snapshot.connections;
}

export const toConsoleTime = (browserTime: number) => browserTime + consoleAheadMs;

/** With no connection named the first stands for all, since it is the console's clock that tends to be off. */
export function toRedisTime(browserTime: number, connection = connections[0]?.name): number {
  return toConsoleTime(browserTime) + (connections.find(({ name }) => name === connection)?.clockSkewMs ?? 0);
}
