/** Each has a modfile in `versions/` and a recording. */
export const versions = ['0.26.0', '0.25.1', '0.24.1'] as const;

export type Version = (typeof versions)[number];

export const hasHeaders = (version: Version) => version !== '0.25.1' && version !== '0.24.1';
