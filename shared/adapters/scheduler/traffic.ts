const SLICES_PER_LOOK = 32;
/** In a quiet Redis, three slices in four keep nobody waiting. */
const QUIET_REQUESTS = SLICES_PER_LOOK / 4;

/** What the scheduler needs to know of its Redis. */
export interface Server {
  readonly isCluster: boolean;
  /** The network's part of any slice's time. */
  readonly roundTripMs: number;
  /** From all clients so far. Undefined where Redis will not say. */
  countRequests(): Promise<number | undefined>;
}

/** Tells whether others use Redis between our slices. Where it cannot tell, as on a cluster, it takes it that they do. */
export class Traffic {
  isQuiet = false;
  readonly #server: Server;
  #slices = 0;
  #requests: number | undefined = NaN;

  constructor(server: Server) {
    this.#server = server;
  }

  async noteSlice(): Promise<void> {
    const before = this.#requests;
    if (++this.#slices % SLICES_PER_LOOK > 0 || before === undefined || this.#server.isCluster) return;
    this.#requests = await this.#server.countRequests();
    // A proxy's count may leave out even ours.
    const others = (this.#requests ?? NaN) - before - SLICES_PER_LOOK;
    this.isQuiet = others >= 0 && others <= QUIET_REQUESTS;
  }
}
