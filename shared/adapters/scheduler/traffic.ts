/** About what one script takes. */
export const SLICE_MS = 2;
const SLICES_PER_LOOK = 16;
/** In a quiet Redis, three of our scripts in four would keep nobody waiting, even at full speed. */
const QUIET_SHARE = 1 / 4;
/** Of our requests that arrive together. */
const MOST_PER_READ = 16;

/** So far: Redis's reads from all its clients' sockets, and about how many of them were from ours. */
export interface Requests {
  all: number;
  own: number;
}

/** What the scheduler needs to know of its Redis. */
export interface RedisLoad {
  readonly isCluster: boolean;
  /** The network's part of any slice's time. */
  readonly roundTripMs: number;
  /** A round trip takes longer than a script. */
  readonly isFar: boolean;
  /** Undefined where Redis will not say. */
  countRequests(): Promise<Requests | undefined>;
}

/** Tells whether others use Redis between our slices. Where it cannot tell, as on a cluster, it takes it that they do. */
export class Traffic {
  isQuiet = false;
  readonly #load: RedisLoad;
  #slicesToLook = 0;
  #isLooking = false;
  #lookedQuiet = false;
  #lookedAt = 0;
  #requests: Requests | undefined = { all: NaN, own: NaN };

  constructor(load: RedisLoad) {
    this.#load = load;
  }

  noteSlice(): void {
    const before = this.#requests;
    if (--this.#slicesToLook > 0 || !before || this.#isLooking || this.#load.isCluster) return;
    [this.#slicesToLook, this.#isLooking] = [SLICES_PER_LOOK, true];
    void this.#look(before).finally(() => (this.#isLooking = false));
  }

  async #look(before: Requests): Promise<void> {
    const now = (this.#requests = await this.#load.countRequests().catch(() => before));
    const [all, own] = [(now?.all ?? NaN) - before.all, (now?.own ?? NaN) - before.own];
    const atFullSpeed = Math.max(own, (performance.now() - this.#lookedAt) / SLICE_MS);
    this.#lookedAt = performance.now();
    // A proxy's count may leave out even ours.
    const looksQuiet = all > own / MOST_PER_READ && all - own <= atFullSpeed * QUIET_SHARE;
    // One look can be off by the scripts that were on their way.
    this.isQuiet = looksQuiet || this.#lookedQuiet;
    this.#lookedQuiet = looksQuiet;
  }
}
