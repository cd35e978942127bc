import { z } from 'zod';

const shapes: Record<string, string> = {
  array: 'a list, such as [a, b]',
  object: 'indented "key: value" lines',
  record: 'indented "key: value" lines',
  string: 'text',
};

/** Only the key's first word is repeated, since a misplaced URL may hold a password. */
export const unknownKey = (key: string, known: string[]): string =>
  `unknown key "${/^[\w-]*/.exec(key)?.[0]}". The keys are ${known.join(', ')}`;

/** Words the faults that a setting has no message of its own for as what to write instead. */
export const sayTheFix: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject)
    return unknownKey(issue.keys[0] ?? '', Object.keys(issue.inst.shape));
  if (issue.code === 'invalid_type') return `must be ${shapes[issue.expected] ?? `a ${issue.expected}`}`;
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.map(String).join(', ')}`;
  if (issue.code === 'too_small' && issue.origin === 'array') return 'must list something, or be left out';
  return undefined;
};
