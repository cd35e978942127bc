import type { Reader } from '@queue-inspector/shared/adapters';
import type { Matches } from '@queue-inspector/shared/contracts';
import { toFailure } from '../../lib/failures.ts';
import { SharedQueries, type LongQuery } from '../tasks/shared-queries.ts';
import type { Log } from '../../lib/log.ts';
import { SECOND } from '../../lib/time.ts';
import type { QueueRegistry } from '../queues/registry.ts';
import { listSpellings } from './job-ids.ts';
import type { KnownQueue } from '../queues/connection.ts';
import type { Tasks } from '../tasks/tasks.ts';

const ANSWER_WAIT_MS = 2 * SECOND;

/** Runs walks side by side, and yields the progress of the one that is furthest behind. */
async function* trackSlowest(walks: AsyncIterator<number>[]): AsyncIterable<number> {
  const advance = async (walk: AsyncIterator<number>) => ({ walk, step: await walk.next() });
  const underWay = new Map(walks.map((walk) => [walk, { progress: 0, next: advance(walk) }]));
  while (underWay.size > 0) {
    const { walk, step } = await Promise.race([...underWay.values()].map(({ next }) => next));
    if (step.done) underWay.delete(walk);
    else underWay.set(walk, { progress: step.value, next: advance(walk) });
    yield Math.min(1, ...[...underWay.values()].map(({ progress }) => progress));
  }
}

function searchFor(id: string, registry: QueueRegistry, log: Log): LongQuery<Matches> {
  const matches: Matches['matches'] = [];
  let missedSome = false;
  let complete = false;

  async function* walk(reader: Reader, queues: KnownQueue[], spelling: string): AsyncGenerator<number> {
    const own = queues.filter((queue) => queue.reader === reader);
    const labels = new Map(own.map(({ address, label }) => [address.identity, label]));
    const addresses = own.map(({ address }) => address);
    try {
      for await (const finding of own[0]?.scheduler.walk('click', reader.find(addresses, spelling)) ?? []) {
        for (const { queue, job } of finding.matches) {
          const label = labels.get(queue.identity);
          if (label) matches.push({ queue: label, job });
          else missedSome = true;
        }
        yield finding.progress;
      }
    } catch (error) {
      toFailure(error, log);
      missedSome = true;
    }
  }

  async function* steps(): AsyncIterable<number> {
    await registry.discover();
    const { queues, isComplete } = registry;
    const readers = new Set(queues.map(({ reader }) => reader));
    yield* trackSlowest(
      [...readers].flatMap((reader) => listSpellings(id).map((each) => walk(reader, queues, each))),
    );
    complete = isComplete && !missedSome;
  }

  return {
    steps: steps(),
    answer: () => ({
      matches: matches.toSorted((a, b) => a.queue.name.localeCompare(b.queue.name)),
      complete,
    }),
  };
}

/** Finds a job by its id alone. A search that outlasts one request goes on, and the next request joins it. */
export function createJobFinder(registry: QueueRegistry, tasks: Tasks, log: Log) {
  const searches = new SharedQueries<Matches>(tasks, 'find', 'once');
  return (id: string): Promise<Matches> =>
    searches.ask(id, () => searchFor(id, registry, log), { follow: true, waitMs: ANSWER_WAIT_MS });
}
