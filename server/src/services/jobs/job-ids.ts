import { trimmed } from '../payloads/values.ts';

/** A paste brings spaces and line breaks along, but an id may also have its own. */
export const listSpellings = (id: string) => [...new Set([id, trimmed(id)])];
