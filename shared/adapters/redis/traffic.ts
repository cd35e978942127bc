import { unlessRefused } from './errors.ts';
import type { RedisLink } from './link.ts';

const SLICES_PER_LOOK = 32;
/** In a quiet Redis, three slices in four keep nobody waiting. */
const QUIET_REQUESTS = SLICES_PER_LOOK / 4;

/** Tells whether others use Redis between our slices. Where it cannot tell, as on a cluster, it takes it that they do. */
export class Traffic {
  isQuiet = false;
  readonly #link: RedisLink;
  #slices = 0;
  #requests = NaN;
  #isRefused = false;

  constructor(link: RedisLink) {
    this.#link = link;
  }

  async noteSlice(): Promise<void> {
    if (++this.#slices % SLICES_PER_LOOK > 0 || this.#isRefused || this.#link.isCluster) return;
    const requests = await this.#countRequests();
    // A proxy's count may leave out even ours.
    const others = requests - this.#requests - SLICES_PER_LOOK;
    this.isQuiet = others >= 0 && others <= QUIET_REQUESTS;
    this.#requests = requests;
  }

  /** Reads from sockets, since the count of commands includes those inside our scripts. */
  async #countRequests(): Promise<number> {
    const stats = await this.#link.send((client) => client.info('stats').catch(unlessRefused));
    this.#isRefused = stats === undefined;
    return Number(/^total_reads_processed:(\d+)/m.exec(stats ?? '')?.[1]);
  }
}
