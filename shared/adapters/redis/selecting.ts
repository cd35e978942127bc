import type { Candidate } from '../ports/index.ts';
import type { RedisConnection } from './connection.ts';
import { oneAhead, readAll } from './read-all.ts';
import { AttachingScript, takeCells } from './script.ts';
import { Stretch } from './walk.ts';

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

  return async function* (redis: RedisConnection, key: string, args: object): AsyncIterable<Candidate[]> {
    const slices = readAll<Stretch & { attachments: Buffer[] }>(async (last) => {
      const { answer, attachments } = await select.read(redis, key, { ...args, from: last?.next });
      return { ...answer, attachments };
    });
    for await (const { attachments } of oneAhead(slices)) yield candidatesIn(takeCells(attachments));
  };
}
