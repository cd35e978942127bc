import type { Candidate, Selection } from '../ports/index.ts';
import type { RedisConnection } from './connection.ts';
import { AttachingScript, takeCells } from './script.ts';
import { type Bounds, walkPaced } from './walk-ahead.ts';
import { type Position, Stretch } from './walk.ts';

const CELLS_EACH = 6;

/** From the cells of `lua/common/selected.lua`. */
function candidatesIn(cells: (string | number | false)[]): Candidate[] {
  const candidates: Candidate[] = [];
  for (let at = 0; at < cells.length; at += CELLS_EACH) {
    candidates.push({
      id: String(cells[at]),
      version: String(cells[at + 1]),
      skipReason: (cells[at + 2] || undefined) as Candidate['skipReason'],
      caution: (cells[at + 3] || undefined) as Candidate['caution'],
      example: (cells[at + 4] || undefined) as Candidate['example'],
      bytes: cells[at + 5] === false ? undefined : Number(cells[at + 5]),
    });
  }
  return candidates;
}

/** Every candidate that the `select` script in this folder finds. */
export function selecting(scripts: string) {
  const select = new AttachingScript(`${scripts}/select`, Stretch);

  return async function* <Args extends Pick<Selection, 'fullSpeed'>>(
    redis: RedisConnection,
    key: string,
    args: Args,
  ): AsyncIterable<Candidate[]> {
    const slices = walkPaced(redis, args, async (bounds: Bounds<Position>) => {
      const { answer, attachments } = await select.read(redis, key, { ...args, ...bounds });
      return { ...answer, attachments };
    });
    for await (const { attachments } of slices) yield candidatesIn(takeCells(attachments));
  };
}
