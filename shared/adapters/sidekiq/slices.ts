import { z } from 'zod';
import type { RedisConnection } from '../redis/connection.ts';
import { AttachingScript, takeCells } from '../redis/script.ts';
import { type Bounds, walkAhead } from '../redis/walk-ahead.ts';
import type { Store } from './keys.ts';
import { type Member, toMember } from './members.ts';
import { type Gap, SliceReply } from './walk.ts';

const Reply = SliceReply.extend({ ahead: z.number(), behind: z.number() });
type Reply = z.infer<typeof Reply> & { attachments: Buffer[] };

const scan = new AttachingScript('sidekiq/scan', Reply);

const CELLS_EACH = 3;

/** Only the runs at the two ends of a slice can reach beyond it. */
function membersIn({ walked, ahead, behind, attachments }: Reply, { state }: Store): Member[] {
  const cells = takeCells<string>(attachments);
  const members: Member[] = [];
  for (let first = 0, end = 0; first < walked; first = end) {
    const score = cells[first * CELLS_EACH];
    while (end < walked && cells[end * CELLS_EACH] === score) end += 1;
    for (let index = first; index < end; index++) {
      const [mark, queue = ''] = [cells[index * CELLS_EACH + 1], cells[index * CELLS_EACH + 2]];
      if (!mark) continue;
      const place = {
        mark,
        score: score || undefined,
        ahead: index - first + (first === 0 ? ahead : 0),
        behind: end - 1 - index + (end === walked ? behind : 0),
      };
      members.push(toMember(state, queue, place, attachments[members.length]));
    }
  }
  return members;
}

/** All of a store's members, for a scan. */
export async function* readMembers(redis: RedisConnection, store: Store): AsyncIterable<Member[]> {
  const { key, order, queue } = store;
  let stride = 1;
  const slices = walkAhead(redis.scheduler, async (bounds: Bounds<Gap>) => {
    const args = { order, queue, ...bounds, stride, isQuiet: redis.scheduler.isQuiet };
    const { answer, attachments } = await redis.scheduler.run('scan', () => scan.read(redis, key, args));
    stride = answer.stride;
    return { ...answer, attachments };
  });
  for await (const slice of slices) yield membersIn(slice, store);
}
