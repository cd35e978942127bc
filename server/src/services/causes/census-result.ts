import type { Causes } from '@queue-inspector/shared/contracts';

export const OTHER = { id: 'other', pattern: 'Other causes, each too rare to be listed' };

/** The serials of the groups that make up each listed cause, by its id. */
export type Serials = Record<string, number[]>;

export interface SavedCensus {
  causes: Causes;
  serials: Serials;
}

/** What a census has found. */
export interface CensusResult {
  readonly causes: Causes;
  findPattern(causeId: string): string | undefined;
  /** Tells by its serial whether a job has this cause. */
  testFor(causeId: string): (serial: number) => boolean;
}

export function testBySerials(all: Serials, causeId: string): (serial: number) => boolean {
  const isOther = causeId === OTHER.id;
  const serials = new Set(Object.entries(all).flatMap(([id, own]) => (isOther || id === causeId ? own : [])));
  return (serial) => serial !== 0 && serials.has(serial) !== isOther;
}

export const readCensus = ({ causes, serials }: SavedCensus): CensusResult => ({
  causes,
  findPattern: (causeId) => [OTHER, ...causes.causes].find(({ id }) => id === causeId)?.pattern,
  testFor: (causeId) => testBySerials(serials, causeId),
});
