import { SECOND } from '../common/time.ts';

/** Each recorded second is replayed as a minute, so that a small recording makes a long past. */
const STRETCH = 60;

/** Turns a recorded time into the demo's, both in Unix seconds. */
export type Clock = (seconds: number) => number;

/** The recording ends now. What was then still to come is as far off as it was. */
export function createClock(recordedAt: number, now = Date.now()): Clock {
  return (seconds) => {
    const offset = seconds - recordedAt / SECOND;
    return now / SECOND + (offset < 0 ? offset * STRETCH : offset);
  };
}
