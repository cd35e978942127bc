import pLimit from 'p-limit';

/** Runs `work` once at a time, for all the items that have come in meanwhile. Each caller gets its lot's result. */
export function inLots<Item, Result>(
  work: (items: Item[]) => Promise<Result>,
): (item: Item) => Promise<Result> {
  const inTurn = pLimit(1);
  let next: { items: Item[]; result: Promise<Result> } | undefined;
  return (item) => {
    if (!next) {
      const items: Item[] = [];
      const result = inTurn(() => {
        next = undefined;
        return work(items);
      });
      next = { items, result };
    }
    next.items.push(item);
    return next.result;
  };
}
