import { type Logger, pino } from 'pino';

export type Log = Logger;

/** Logs go to stderr, which leaves stdout to a command's own output. */
export function createLog(): Log {
  return pino({ base: undefined }, process.stderr);
}
