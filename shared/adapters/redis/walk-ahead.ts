import type { Selection } from '../ports/index.ts';
import type { Scheduler } from '../scheduler/scheduler.ts';
import type { RedisConnection } from './connection.ts';
import { ARRIVALS_ALLOWED_FOR, oneAhead, readAll } from './read-all.ts';

const STRETCHES_PER_PLAN = 64;

/** The arguments of `walkMembers` in `lua/common/walk.lua`, and of `walkBy` in `lua/sidekiq/lib/walk.lua`. */
export interface Bounds<Position> {
  from?: Position;
  before?: Position;
  plan?: number;
}

interface Stretch<Position> {
  size: number;
  walked: number;
  next?: Position;
  isAtBound?: boolean;
  anchors: Position[];
}

type Read<Position, Slice> = (bounds: Bounds<Position>) => Promise<Slice>;

/** The caller may stop before it is due. */
function unwatched<Value>(work: Promise<Value>): Promise<Value> {
  work.catch(() => {});
  return work;
}

async function readStretch<Position, Slice extends Stretch<Position>>(
  read: Read<Position, Slice>,
  from: Position,
  before: Position,
) {
  const slices = [await read({ from, before })];
  for (let last = slices[0]; last?.next && !last.isAtBound; last = slices.at(-1))
    slices.push(await read({ from: last.next, before }));
  return slices;
}

/** A slice names where the next ones will begin, so that they can be on their way together. A list names none. */
async function* readPlanned<Position, Slice extends Stretch<Position>>(
  read: Read<Position, Slice>,
  atOnce: number,
): AsyncIterable<Slice> {
  let room: number | undefined;
  for (let planning = read({ plan: STRETCHES_PER_PLAN }); ;) {
    const planner = await planning;
    room = (room ?? planner.size + ARRIVALS_ALLOWED_FOR) - planner.walked;
    if (!planner.next || room <= 0) return yield planner;
    const { next, anchors } = planner;
    planning = unwatched(read({ from: anchors.at(-1) ?? next, plan: STRETCHES_PER_PLAN }));
    const unsent = anchors.map(
      (before, at) => () => unwatched(readStretch(read, anchors[at - 1] ?? next, before)),
    );
    const sent = unsent.splice(0, atOnce).map((send) => send());
    yield planner;
    for (let slices; (slices = await sent.shift());) {
      sent.push(...unsent.splice(0, 1).map((send) => send()));
      for (const slice of slices) {
        yield slice;
        if (!slice.next || (room -= slice.walked) <= 0) return;
      }
    }
  }
}

/** Every slice of a list or set in order, with as many being read ahead as Redis's distance calls for. */
export function walkAhead<Position, Slice extends Stretch<Position>>(
  { scriptsInFlight }: Scheduler,
  read: Read<Position, Slice>,
): AsyncIterable<Slice> {
  return scriptsInFlight > 1
    ? readPlanned(read, scriptsInFlight)
    : oneAhead(readAll<Slice>((last) => read({ from: last?.next })));
}

/** For a caller that paces the slices it takes. Those that are sent together must not arrive together. */
export function walkPaced<Position, Slice extends Stretch<Position>>(
  { scheduler, isFar }: RedisConnection,
  { fullSpeed }: Pick<Selection, 'fullSpeed'>,
  read: Read<Position, Slice>,
): AsyncIterable<Slice> {
  return walkAhead<Position, Slice>(
    scheduler,
    isFar && !fullSpeed ? (bounds) => scheduler.pace(() => read(bounds)) : read,
  );
}
