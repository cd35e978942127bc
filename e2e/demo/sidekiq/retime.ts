import type { Keys } from '../recorded/application.ts';
import type { Clock } from '../recorded/clock.ts';
import { SECOND } from '../common/time.ts';

const NUMERIC_TIME = /(?<="(?:created|enqueued|failed|retried)_at":)[\d.]+/g;
const ACTIVE_JOB_TIME = /(?<="enqueued_at":")[^"]+/g;

export function retime(keys: Keys, clock: Clock): Keys {
  return keys.map((entry) => ({
    ...entry,
    parts: (entry.parts as string[]).map((part, at) =>
      entry.type === 'zset' && at % 2 === 0 ? `${clock(Number(part))}` : retimeJob(part, clock),
    ),
  }));
}

/** Edits the text, since parsing it would turn Ruby's `1.0` into `1`. */
function retimeJob(job: string, clock: Clock): string {
  const inMs = (ms: number) => Math.round(clock(ms / SECOND) * SECOND);
  return (
    job
      // Sidekiq 8 writes whole milliseconds, and earlier versions fractional seconds.
      .replace(NUMERIC_TIME, (time) => (time.includes('.') ? clock(+time).toFixed(6) : `${inMs(+time)}`))
      .replace(ACTIVE_JOB_TIME, (time) => new Date(inMs(Date.parse(time))).toISOString())
  );
}
