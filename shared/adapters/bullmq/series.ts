import { createHash } from 'node:crypto';

const md5 = (text: string) => createHash('md5').update(text).digest('hex');

/** Bounds the guesses for a name that is full of colons. */
const MOST_SPLITS = 8;

/** The id of a repeatable from before 5.10 is `name:jobId:end:zone:pattern`. */
export function spelledOut(id: string) {
  const parts = id.split(':');
  if (parts.length < 5) return undefined;
  const [zone, rule] = parts.slice(-2);
  return { nameAndJobId: parts.slice(0, -3), zone, rule };
}

/**
 * A series as `lua/bullmq/lib/series.lua` takes it, with every way in which its jobs' ids may begin. An old
 * repeatable's begin with a digest, which Lua cannot compute, of a name and a job id that may both hold colons.
 */
export function toSeries(id: string): { id: string; stems: string[] } {
  const parts = spelledOut(id)?.nameAndJobId ?? [];
  const digests = parts
    .map((_, split) => parts.slice(0, split).join(':') + parts.slice(split).join(':'))
    .slice(1)
    .slice(-MOST_SPLITS)
    .map((joined) => md5(joined + md5(id)));
  return { id, stems: [id, ...digests].map((stem) => `repeat:${stem}:`) };
}
