/** The items in an earlier order, with newcomers at the end. */
export function keepOrder<Item extends { id: string }>(
  earlier: readonly Item[],
  items: readonly Item[],
): Item[] {
  const places = new Map(earlier.map(({ id }, place) => [id, place]));
  const findPlace = ({ id }: Item) => places.get(id) ?? earlier.length;
  return items.toSorted((a, b) => findPlace(a) - findPlace(b));
}
