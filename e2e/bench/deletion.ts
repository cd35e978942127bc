import assert from 'node:assert/strict';
import { timed } from './timing.ts';

/** A queue's own keys, such as its counter and its events. */
const KEYS_OF_AN_EMPTY_QUEUE = 6;

/** Measures the deletion of every job in one role, by the board's `clean` or `drain`. */
export function deletion(action: 'clean' | 'drain', role: string, { keepCopy }) {
  return async ({ store, size, startBoard, isOurs }) => {
    await store.add(role, size);
    const board = await startBoard();
    let operation;
    const ms = await timed(async () => (operation = await board[action](keepCopy)));

    assert.equal((await store.countFailed()) + (await store.countWaiting()), 0);
    assert((await store.countKeys()) <= KEYS_OF_AN_EMPTY_QUEUE, 'The jobs’ data is still in Redis');
    if (isOurs) assert.equal(await board.countCopies(operation), keepCopy ? size : 0);
    return { ms };
  };
}
