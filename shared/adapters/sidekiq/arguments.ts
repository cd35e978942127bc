import { isUtf8 } from 'node:buffer';
import { InspectorError } from '../../contracts/index.ts';
import { tryParseJson } from '../common/text.ts';

/** Ruby's parser stops at 100 levels, and the job itself is the first. */
const DEEPEST = 99;

function suitsRuby(value: unknown, levelsLeft: number): boolean {
  if (typeof value === 'string') return value.isWellFormed();
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return (
    levelsLeft > 0 &&
    Object.entries(value).every(([key, inner]) => key.isWellFormed() && suitsRuby(inner, levelsLeft - 1))
  );
}

/** An operator's payload as the text of `args`. It is spliced into a job, so it must be exactly one value. */
export function argumentsFrom(payload: Buffer): string {
  const text = payload.toString();
  const value = isUtf8(payload) ? tryParseJson(text) : undefined;
  if (!Array.isArray(value))
    throw new InspectorError(
      'invalid_request',
      'A Sidekiq job’s arguments must be a JSON array, such as [42].',
    );
  if (!suitsRuby(value, DEEPEST))
    throw new InspectorError(
      'invalid_request',
      `Ruby cannot keep arguments that nest over ${DEEPEST} deep, or hold half a character or an infinite number.`,
    );
  return text;
}
