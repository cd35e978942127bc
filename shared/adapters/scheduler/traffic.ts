const SLICES_PER_LOOK = 32;
/** In a quiet Redis, three slices in four keep nobody waiting. */
const QUIET_REQUESTS = SLICES_PER_LOOK / 4;

/** What the scheduler needs to know of its Redis. */
export interface RedisLoad {
  readonly isCluster: boolean;
  /** The network's part of any slice's time. */
  readonly roundTripMs: number;
  /** From all clients so far. Undefined where Redis will not say. */
  countRequests(): Promise<number | undefined>;
}

/** Tells whether others use Redis between our slices. Where it cannot tell, as on a cluster, it takes it that they do. */
export class Traffic {
  isQuiet = false;
  readonly #load: RedisLoad;
  #slices = 0;
  #requests: number | undefined = NaN;

  constructor(load: RedisLoad) {
    this.#load = load;
  }

  async noteSlice(): Promise<void> {
    const before = this.#requests;
    if (++this.#slices % SLICES_PER_LOOK > 0 || before === undefined || this.#load.isCluster) return;
    this.#requests = await this.#load.countRequests();
    // A proxy's count may leave out even ours.
    const others = (this.#requests ?? NaN) - before - SLICES_PER_LOOK;
    this.isQuiet = others >= 0 && others <= QUIET_REQUESTS;
  }
}
