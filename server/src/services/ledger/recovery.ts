import { hostname } from 'node:os';
import { MINUTE } from '../../lib/time.ts';
import type { Chain } from './chain.ts';
import { Entry } from './entry.ts';
import type { Bodies, Outcome } from './steps.ts';

interface Running {
  operation: number;
  id: string;
  host: string;
  pid: number;
  aliveAt: number;
  tally: string;
}

/** A process on another host, or in an earlier container, cannot be asked whether it lives. */
const SILENCE_MEANS_DEAD_MS = MINUTE;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

function isAbandoned({ id, host, pid, aliveAt }: Running, isRunningHere: (id: string) => boolean): boolean {
  if (isRunningHere(id)) return false;
  if (host === hostname() && (pid === process.pid || !isAlive(pid))) return true;
  return Date.now() - aliveAt > SILENCE_MEANS_DEAD_MS;
}

/** Whatever was recorded as about to happen, with no outcome after it, may or may not have happened. */
function settleInFlight(chain: Chain, { operation, tally }: Running): Entry {
  const entry = new Entry(chain, operation, JSON.parse(tally));
  const last = chain.db
    .prepare<[number], { seq: number; kind: keyof Bodies; body: string; tally: string }>(
      `SELECT seq, kind, body, tally FROM steps WHERE operation = ? AND kind <> 'stop' ORDER BY seq DESC LIMIT 1`,
    )
    .get(operation);
  const unknown: Outcome = { outcome: 'unknown' };
  if (last?.kind === 'batch') {
    const { ids }: Bodies['batch'] = JSON.parse(last.body);
    entry.settled(
      last.seq,
      ids.map(() => unknown),
    );
  }
  // Only an action on the queue itself knows its count when it opens.
  if (last?.kind === 'opened' && JSON.parse(last.tally).counts.requested > 0) entry.settledQueue(unknown);
  return entry;
}

/** Closes, as interrupted, each operation whose process has died. Nothing is replayed. */
export function closeAbandoned(chain: Chain, isRunningHere: (id: string) => boolean): void {
  const findAbandoned = () =>
    chain.db
      .prepare<[], Running>(
        `SELECT running.operation, id, host, pid, alive_at AS aliveAt, tally
         FROM running
         JOIN operations ON operations.seq = running.operation
         JOIN steps ON steps.seq = (SELECT max(seq) FROM steps WHERE operation = running.operation)`,
      )
      .all()
      .filter((running) => isAbandoned(running, isRunningHere));

  if (findAbandoned().length === 0) return;
  // Looked for again under the lock, since another process may be recovering too.
  chain.commit(() => {
    for (const running of findAbandoned()) settleInFlight(chain, running).close('interrupted');
  });
}
