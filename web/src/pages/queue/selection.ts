import { limits } from '@queue-inspector/shared/contracts';

/** The refs of the ticked rows. A ref names one version of a job, so a job that has run again is no longer ticked. */
export type Selection = ReadonlySet<string>;

export const noSelection: Selection = new Set();

/** Unticks the refs if all are ticked; otherwise ticks as many as one command can take. */
export function toggle(selection: Selection, refs: readonly string[]): Selection {
  if (refs.every((ref) => selection.has(ref)))
    return new Set([...selection].filter((ref) => !refs.includes(ref)));
  return new Set([...new Set([...selection, ...refs])].slice(0, limits.jobsPerCommand));
}
