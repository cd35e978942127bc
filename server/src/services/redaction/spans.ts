export const MASK = '[redacted]';

/** A stretch of text to hide. */
export interface TextSpan {
  from: number;
  to: number;
  /** What stands in its place, where the bare mask would break the JSON around it. */
  shown?: string;
}

/** Spans that overlap become one mask. */
export function maskSpans(text: string, spans: TextSpan[]): string {
  let [masked, copiedTo] = ['', 0];
  for (const { from, to, shown = MASK } of spans.sort((a, b) => a.from - b.from || b.to - a.to)) {
    if (from >= copiedTo) masked += text.slice(copiedTo, from) + shown;
    copiedTo = Math.max(copiedTo, to);
  }
  return masked + text.slice(copiedTo);
}

export const findSpans = (text: string, pattern: RegExp): TextSpan[] =>
  Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ from: index, to: index + match.length }));

/** For a sticky pattern. */
export function execAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
