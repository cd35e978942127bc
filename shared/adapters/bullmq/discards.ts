interface FailureCounts {
  /** How many jobs the events say have failed for good. */
  failures: number;
  /** The size of `failed` before the events were read, and after. */
  sizeBefore: number;
  sizeAfter: number;
}

/** No event tells of a discard, but `failed` then grows by fewer jobs than have failed for good. */
export class DiscardMeter {
  #lastSize: number | undefined;
  /** The size that the failures heard so far account for. */
  #explainedSize = 0;

  /** The share of this read's failures that the library deleted. */
  measure({ failures, sizeBefore, sizeAfter }: FailureCounts): number {
    const kept = Math.max(sizeAfter - this.#explainedSize, 0);
    // Bull's messages come over another connection, so a stored failure may be heard a read later.
    const growth = sizeBefore - (this.#lastSize ?? sizeBefore);
    const unheard = Math.min(sizeBefore - this.#explainedSize - failures, growth);
    this.#explainedSize = sizeBefore - Math.max(unheard, 0);
    this.#lastSize = sizeBefore;
    return kept >= failures ? 0 : 1 - kept / failures;
  }
}
