/** Rounding never turns a few into none, or nearly all into all. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.01) return '<1%';
  return share > 0.99 && share < 1 ? '>99%' : `${Math.round(share * 100)}%`;
}
