import { type Logger, pino } from 'pino';

export type Log = Logger;

export const silentLog: Log = pino({ enabled: false });

/** Logs go to stderr, which leaves stdout to a command's own output. */
export function createLog(): Log {
  return pino({ base: undefined }, process.stderr);
}
