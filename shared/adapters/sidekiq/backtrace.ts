import { inflateSync } from 'node:zlib';
import { z } from 'zod';
import type { Job } from './job.ts';

const Frames = z.array(z.string());
const LARGEST_BYTES = 1024 * 1024;

/** A backtrace is JSON, deflated and in base64. Very old jobs hold the plain list. */
export function decodeFrames({ error_backtrace: stored }: Job): string[] {
  try {
    if (typeof stored !== 'string') return Frames.parse(stored ?? []);
    const json = inflateSync(Buffer.from(stored, 'base64'), { maxOutputLength: LARGEST_BYTES });
    return Frames.parse(JSON.parse(json.toString()));
  } catch {
    return ['(unreadable backtrace)'];
  }
}
