import { isUtf8 } from 'node:buffer';
import { type Detail, limits } from '../../contracts/index.ts';

/** Cuts text to the length of a preview, never through the middle of a character. */
export function clip(text: string): string {
  const cut = text.slice(0, limits.previewCharacters);
  return cut.isWellFormed() ? cut : cut.slice(0, -1);
}

/** The start of a payload of `wholeBytes`: as text if it is text, and else in hex. */
export function previewOfBytes(start: Buffer, wholeBytes: number): string {
  try {
    const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
    return clip(decoder.decode(start, { stream: start.length < wholeBytes }));
  } catch {
    return clip(start.toString('hex', 0, limits.previewCharacters).replace(/..(?!$)/g, '$& '));
  }
}

export function encodePayload(bytes: Buffer): Pick<Detail, 'payload' | 'payloadEncoding'> {
  const payloadEncoding = isUtf8(bytes) ? 'utf8' : 'base64';
  return { payload: bytes.toString(payloadEncoding), payloadEncoding };
}

/** For reading only: a payload that went through this must never be shown or written back. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function buildTimeline(events: [key: string, label: string, at: number | null][]): Detail['timeline'] {
  return events.flatMap(([key, label, at]) => (at ? [{ key, label, at }] : [])).sort((a, b) => a.at - b.at);
}
