import { formatCount, plural } from '@queue-inspector/shared/wording';
import { z } from 'zod';

const ISSUES_SHOWN = 5;
const NAME_CHARACTERS = 60;

const typeNames: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
  record: 'a JSON object',
};

const units: Record<string, string> = { string: 'character', array: 'item' };

const quote = (name: string) => `\`${name.slice(0, NAME_CHARACTERS).toWellFormed()}\``;

function describeBound(side: 'least' | 'most', origin: string, bound: number): string {
  const unit = units[origin];
  if (!unit) return `must be at ${side} ${formatCount(bound)}`;
  return side === 'least' && bound === 1
    ? 'must not be empty'
    : `must have at ${side} ${plural(bound, unit)}`;
}

/** Each message completes a sentence that begins with the field's name. No value is repeated: it may be secret. */
const describeIssue: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `must be ${typeNames[issue.expected] ?? `a ${issue.expected}`}`;
    case 'too_small':
      return describeBound('least', issue.origin, Number(issue.minimum));
    case 'too_big':
      return describeBound('most', issue.origin, Number(issue.maximum));
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`;
    case 'unrecognized_keys':
      return `has no field ${issue.keys.slice(0, ISSUES_SHOWN).map(quote).join(' or ')}`;
    case 'invalid_key':
      return `has a key that ${issue.issues[0]?.message ?? 'is not valid'}`;
    case 'invalid_union': {
      // The choice that the input came nearest to is the one that it failed inside of.
      const [nearest] = issue.errors.find(([first]) => first && first.path.length > 0) ?? [];
      if (!nearest) return 'is not valid';
      return nearest.code === 'invalid_key' ? nearest.message : `has a value that ${nearest.message}`;
    }
    case 'invalid_format':
      return issue.format === 'datetime' ? 'must be a time such as 2026-03-01T14:00:00Z' : 'is not valid';
    default:
      return 'is not valid';
  }
};

// For the whole process, because Fastify and the MCP library parse with our schemas but take no error map.
z.config({ customError: describeIssue });

/** "`limit` must be at most 200." */
export function describeIssues(issues: readonly { path: PropertyKey[]; message: string }[]): string {
  const sentences = issues.map(({ path, message }) => {
    const field = path.map(String).filter(Boolean).join('.');
    return `${field ? quote(field) : 'The request'} ${message}.`;
  });
  return [...new Set(sentences)].slice(0, ISSUES_SHOWN).join(' ');
}
