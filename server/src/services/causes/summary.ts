import { toSignature } from './signature.ts';
import { learn } from './learn.ts';
import { formatPattern } from './pattern.ts';

export interface Counted {
  pattern: string;
  count: number;
}

/** The causes of a few errors or patterns, the largest first. Of equal ones, the one that was given first. */
export function summarize(errors: Counted[], options?: { byTarget: boolean }): Counted[] {
  const items = errors.map(({ pattern, count }, index) => ({ ...toSignature(pattern), count, index }));
  return learn(items, options)
    .map(({ tokens, items: members }) => ({
      pattern: formatPattern(tokens),
      count: members.reduce((sum, { count }) => sum + count, 0),
      index: Math.min(...members.map(({ index }) => index)),
    }))
    .sort((a, b) => b.count - a.count || a.index - b.index)
    .map(({ pattern, count }) => ({ pattern, count }));
}
