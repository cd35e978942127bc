import { maskQuotedValues } from './quotes.ts';
import { maskIdsAndNumbers } from './tokens.ts';

export const READ_CHARACTERS = 1500;
export const PATTERN_CHARACTERS = 400;

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*';
const CLOCK = String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: ?[AP]M)?(?:Z| ?(?:GMT|UTC)?[+-]\d\d:?\d\d)?(?: [A-Z]{2,3}T| UTC)?(?: \([A-Z][\w ]+ Time\))?`;
const DAY = String.raw`(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(?:\d{4}-\d\d-\d\d|\d\d? ${MONTH} \d{4}|${MONTH} \d\d?(?:,? \d{4}|(?= \d\d:)))`;
const DOMAIN = String.raw`(?:[a-z\d][a-z\d-]{0,62}\.){1,8}`;
const ENDING =
  '(?:com|net|org|io|dev|app|co|cloud|ai|de|uk|fr|nl|eu|us|internal|local|lan|svc|example|test|invalid)';

/** Each is tried only where its hint is in the message, which spares most of them most of the time. */
const masks: [hint: string, find: RegExp, mark: string][] = [
  ['#<', /#<([A-Z][\w:]*?)(?::0x| )(?:<value>|[^>])*>/g, '#<$1 <value>>'],
  [')=(', /\)=\([^)]*\)/g, ')=(<value>)'],
  ['://', /(?<=[a-z]:\/\/)[^\s/"'?]+([^\s"'?#]*)(?:[?#][^\s"']*[^\s"':,.)])?/g, '<host>$1'],
  ['ID: ', /(?<=\b(?:Host|Request)ID: )[\w+/=-]+/g, '<id>'],
  ['@', /(?<![\w.+-])[\p{L}\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/gu, '<email>'],
  ['-', /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>'],
  [' ', new RegExp(String.raw`\b(?:${DAY}(?:[T ]${CLOCK})?|(?<!:)${CLOCK}(?!:))`, 'g'), '<time>'],
  [
    ':',
    /\[[\da-f:]{3,}\](?::\d+)?|\b(?:[\da-f]{1,4}:){7}[\da-f]{1,4}(?::\d+)?\b|(?<![\w:])(?:[\da-f]{0,4}:){1,6}:[\da-f:]*\d[\da-f:]*(?![\w.])/g,
    '<host>',
  ],
  ['.', /\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?/g, '<host>'],
  [
    '.',
    new RegExp(String.raw`(?<![\w.'/-])${DOMAIN}${ENDING}(?::\d+)?(?![\w(-]|\.\w| is not)`, 'g'),
    '<host>',
  ],
  [
    ' ',
    /(?<=\b(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ETIMEDOUT|tcp: lookup|connection to) )[a-z][\w-]*(?:(?:\.[\w-]+)+(?::\d+)?|:\d+|(?=$| on |:))/g,
    '<host>',
  ],
];

const STACK_FRAMES = /\n\s+(?:at|from) .*|\n+goroutine \d+ [^]*/g;

/** An error message with its incidentals replaced by marks such as `<id>`. */
export function patternOf(error: string): string {
  let text = error.slice(0, READ_CHARACTERS).replace(STACK_FRAMES, '').replace(/\s+/g, ' ').trim();
  text = maskQuotedValues(text);
  for (const [hint, find, mark] of masks) if (text.includes(hint)) text = text.replace(find, mark);
  return maskIdsAndNumbers(text).slice(0, PATTERN_CHARACTERS).toWellFormed();
}

const MARK = '<(?:id|n|host|email|time|value)>';
const RUN_OF_MARKS = new RegExp(String.raw`-?${MARK}(?:(?:[-_.:/]|, ?)${MARK})*`, 'g');

/** Equal for patterns of one cause. An id can happen to look like a number, and a list can be of any length. */
export const keyOf = (pattern: string) => pattern.replace(RUN_OF_MARKS, '*');
