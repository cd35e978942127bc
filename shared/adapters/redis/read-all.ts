import { setImmediate } from 'node:timers/promises';

/** Room for a few arrivals ahead of the walk, so that they do not push an older job out of it. */
export const ARRIVALS_ALLOWED_FOR = 1000;

interface Progress {
  /** Of the whole list or set. */
  size: number;
  walked: number;
  /** Absent at the end. */
  next?: unknown;
}

/** Walks a list or set about as far as it reached at the start, so no producer can prolong it. */
export async function* readAll<Slice extends Progress>(
  read: (last?: Slice) => Promise<Slice>,
): AsyncGenerator<Slice> {
  let slice = await read();
  let room = slice.size + ARRIVALS_ALLOWED_FOR;
  yield slice;
  while (slice.next && (room -= slice.walked) > 0) yield (slice = await read(slice));
}

/** Has Redis read each slice while the caller works on the one before. */
export async function* oneAhead<Slice>(slices: AsyncIterator<Slice>): AsyncIterable<Slice> {
  for (let step = await slices.next(); !step.done;) {
    const following = slices.next();
    // The caller may stop before it is due.
    following.catch(() => {});
    // Lets the request leave before the caller takes the thread.
    await setImmediate();
    yield step.value;
    step = await following;
  }
}
