import type { Contents, QueueAddress, Reader, Target } from '@queue-inspector/shared/adapters';

/** Few, since a payload that is too large for a script is read whole all the same. */
const AT_ONCE = 25;

/** Each item with the payload and whole error of its job, or null where that is gone. */
export async function* readContents<Item>(
  reader: Reader,
  queue: QueueAddress,
  items: Item[],
  toTarget: (item: Item) => Target,
): AsyncIterable<[Item, Contents | null]> {
  for (let done = 0; done < items.length;) {
    const some = items.slice(done, done + AT_ONCE);
    const read = await reader.contents(queue, some.map(toTarget));
    for (const [index, item] of some.slice(0, read.length).entries()) yield [item, read[index] ?? null];
    done += read.length;
  }
}
