import { useWindowVirtualizer } from '@tanstack/react-virtual';

interface Options {
  count: number;
  /** Where the first row begins, from the top of the page. */
  top: number;
  toBarHeight: (index: number) => number;
  /** Rows kept beyond each edge of the screen, where `j` and `k` go next. */
  overscan: number;
}

/** The rows that are on screen, and the empty space that stands for those before and after them. */
export function useVisibleRows({ count, top, toBarHeight, overscan }: Options) {
  // oxlint-disable-next-line react/incompatible-library -- the build has no React Compiler to memoise it
  const virtualizer = useWindowVirtualizer({ count, estimateSize: toBarHeight, scrollMargin: top, overscan });
  const items = virtualizer.getVirtualItems();
  return {
    indexes: items.map(({ index }) => index),
    before: (items[0]?.start ?? top) - top,
    after: virtualizer.getTotalSize() - ((items.at(-1)?.end ?? top) - top),
    measure: virtualizer.measureElement,
  };
}
