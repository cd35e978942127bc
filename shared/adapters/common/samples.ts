import { isDeepStrictEqual } from 'node:util';
import type { Sample } from '../ports/index.ts';

/** A running job can be lost without a write, and workers can replace the waiting ones with as many others. */
const hasNoWorkUnderWay = ({ counts, workers }: Sample) =>
  counts.active === 0 && (counts.waiting === 0 || workers === 0);

/** The object from before, if nothing can have happened in the queue. */
export const keepIfSame = (before: Sample | undefined, now: Sample): Sample =>
  before && hasNoWorkUnderWay(now) && isDeepStrictEqual(before, now) ? before : now;
