import { hash } from 'node:crypto';
import { decodeCursor, decodeRef, encodeToken, type PageRequest } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import type { JobPage, Row } from '@queue-inspector/shared/contracts';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { KnownQueue } from '../queues/connection.ts';

const KEPT_CHARACTERS = 8 * 1024 * 1024;

/** An adapter's own cursor, with the digest of a window. */
const WindowCursor = z.object({ position: z.unknown(), window: z.string() });

interface Window {
  /** The queue, state and group that it is of. */
  list: string;
  refs: string[];
  nextCursor: string | null;
}

/** States in order of time, where a job can arrive between two others. */
function isOrderedByTime({ label }: KnownQueue, state: string): boolean {
  const { failed, completed, delayed } = backends[label.backend].counters;
  return [failed, completed, delayed].some((states) => states.includes(state));
}

function splitCursor(cursor: string | undefined): { position?: string; digest?: string } {
  const parts = cursor ? WindowCursor.safeParse(decodeCursor(cursor, z.unknown())).data : undefined;
  return parts
    ? { position: encodeToken(parts.position ?? null), digest: parts.window }
    : { position: cursor };
}

async function rowsStillThere({ reader, address }: KnownQueue, state: string, refs: string[]) {
  const rows: (Row | null)[] = [];
  while (rows.length < refs.length)
    rows.push(...(await reader.rows(address, state, refs.slice(rows.length).map(decodeRef))));
  return rows.filter((row) => row !== null);
}

/**
 * Remembers which jobs each page showed, so that its own cursor returns to those. A position cannot do that:
 * Asynq's scores are whole seconds, and a retry may be due between any two others. A window that has been
 * forgotten is read from its position.
 */
export class PageWindows {
  /** As JSON, by their digests. */
  readonly #windows = new LRUCache<string, string>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (json) => json.length,
  });

  async read(queue: KnownQueue, request: PageRequest): Promise<JobPage> {
    const { reader, address, label } = queue;
    const { state, group, limit } = request;
    if (request.offset !== undefined || !isOrderedByTime(queue, state)) return reader.page(address, request);

    const list = JSON.stringify([label.id, state, group]);
    const { position, digest = '' } = splitCursor(request.cursor);
    const window: Window | null = JSON.parse(this.#windows.peek(digest) ?? 'null');
    let page: JobPage;
    if (position && window?.list === list && window.refs.length <= limit) {
      const jobs = await rowsStillThere(queue, state, window.refs);
      page = { jobs, cursor: position, nextCursor: window.nextCursor };
      if (window.nextCursor && jobs.length < limit) {
        const rest = { ...request, cursor: window.nextCursor, limit: limit - jobs.length };
        const more = await reader.page(address, rest);
        page = { ...more, jobs: [...jobs, ...more.jobs], cursor: position };
      }
    } else page = await reader.page(address, { ...request, cursor: position });

    // Jobs that are due later go on arriving behind the last page, which must stay open to them.
    const isOpen = !page.nextCursor && backends[label.backend].counters.delayed.includes(state);
    if (!page.cursor || page.jobs.length === 0 || isOpen) return page;
    const refs = page.jobs.map(({ ref }) => ref);
    const kept = this.#keep({ list, refs, nextCursor: page.nextCursor });
    return {
      ...page,
      cursor: encodeToken({ position: decodeCursor(page.cursor, z.unknown()), window: kept }),
    };
  }

  #keep(window: Window): string {
    const json = JSON.stringify(window);
    const digest = hash('sha256', json, 'base64url').slice(0, 16);
    this.#windows.set(digest, json);
    return digest;
  }
}
