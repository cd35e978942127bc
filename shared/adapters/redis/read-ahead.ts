import { setImmediate } from 'node:timers/promises';
import type { Pacer } from './pacer.ts';
import { ARRIVALS_ALLOWED_FOR } from './walk.ts';

interface Stretch {
  /** Of the whole list or set. */
  size: number;
  walked: number;
  /** Absent at the end. */
  next?: unknown;
}

export interface Attached<Answer> {
  answer: Answer;
  attachments: Buffer[];
}

/**
 * Walks a list or set about as far as it reached at the start, so no producer can prolong it. Redis reads
 * each slice while the caller works on the one before.
 */
export async function* readAhead<Answer extends Stretch>(
  pacer: Pacer,
  read: (last?: Answer) => Promise<Attached<Answer>>,
): AsyncIterable<Attached<Answer>> {
  let slice = await pacer.run(() => read());
  let room = slice.answer.size + ARRIVALS_ALLOWED_FOR;
  while (slice.answer.next && (room -= slice.answer.walked) > 0) {
    const { answer } = slice;
    const following = pacer.run(() => read(answer));
    // The caller may stop before it is due.
    following.catch(() => {});
    // Lets the request leave before the caller takes the thread.
    await setImmediate();
    yield slice;
    slice = await following;
  }
  yield slice;
}

/** The cells of `lua/common/scanned.lua`. Checking each would cost more than all else that a scan does with it. */
export const takeCells = <Cell>(attachments: Buffer[]): Cell[] => JSON.parse(String(attachments.pop()));
