import type { Row } from '@queue-inspector/shared/contracts';

export const problems: Record<NonNullable<Row['problem']>, { label: string; meaning: string }> = {
  'data-missing': {
    label: 'Data missing',
    meaning: 'The queue lists this id, but the job behind it is gone. It can only be removed.',
  },
  unreadable: {
    label: 'Unreadable',
    meaning: 'The payload cannot be decoded. It is shown exactly as stored.',
  },
  detached: {
    label: 'Detached',
    meaning:
      'The job is still stored, but its state no longer lists it, so it will never run. It can only be removed, which frees its id.',
  },
  'too-large': { label: 'Too large', meaning: 'The payload is too large to be read without stalling Redis.' },
};

export function describeAttempts({ attempts, maxAttempts }: Row): string {
  if (attempts === null) return 'unknown';
  // A job retried by hand runs beyond its limit, and "4 of 3" would read as a mistake.
  return maxAttempts && attempts <= maxAttempts ? `${attempts} of ${maxAttempts}` : String(attempts);
}

export function formatError({ errorClass, error }: Row): string | null {
  return [errorClass, error].filter(Boolean).join(': ') || null;
}
