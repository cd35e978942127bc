import { maskIdsAndNumbers } from './numbers.ts';
import { maskQuotedValues } from './quotes.ts';
import { abridge, findReason } from './reason.ts';
import { maskStatements } from './sql.ts';
import { markAddresses, markUrls } from './targets.ts';
import { PLACEHOLDERS, joinText, type Token, tokenize } from './token.ts';

const PATTERN_CHARACTERS = 400;
/** Of a reason, from each of its ends. */
const READ_CHARACTERS = 1500;

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*';
const CLOCK = String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: ?[AP]M)?(?:Z| ?(?:GMT|UTC)?[+-]\d\d:?\d\d)?(?: [A-Z]{2,3}T| UTC)?(?: \([A-Z][\w ]+ Time\))?`;
const DAY = String.raw`(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(?:\d{4}-\d\d-\d\d|\d\d? ${MONTH} \d{4}|${MONTH} \d\d?(?:,? \d{4}|(?= \d\d:)))`;

type Mask = [hint: RegExp, find: RegExp, mark: string];

/** Each is tried only where its hint is in the message, which spares most of them most of the time. */
const masks: Mask[] = [
  [/#</, /#<([A-Z][\w:]*?)(?::0x| )(?:"[^"]*"|[^>])*>/g, '#<$1 <value>>'],
  [/\)=\(/, /\)=\(.*?\)(?= (?:already|is|conflicts)|\.?$)/g, ')=(<value>)'],
  [/row contains/, /row contains \(.*\)/g, 'row contains (<value>)'],
  [/token at '/, /(?<=token at )'.*/g, "'<value>'"],
  [/valid for /, /(?<=valid for )[\w*.-]+(?:, [\w*.-]+)*(?=, not )/g, '<host>'],
  [/DNS:/, /\bDNS:[\w*.-]+(?:, DNS:[\w*.-]+)*/g, 'DNS:<host>'],
  [
    /\d [A-Z]{3}/,
    new RegExp(
      String.raw`(?<=\d) (?:${Intl.supportedValuesOf('currency').join('|')})\b(?![ -][A-Z]{2})`,
      'g',
    ),
    '',
  ],
  // As Go prints a struct.
  [/\w:[ft]/, /(?<=[ {][A-Z]\w{0,40}:)(?:true|false)\b/g, '<value>'],
  // The number that a second download of a file gets.
  [/\)\./, / \(\d{1,3}\)(?=\.\w)/g, ''],
  [/<Buffer /, /<Buffer [^>]*>/g, '<value>'],
  [/\\x/, /\\x[\da-fA-F]{2}(?:[^\s"']{0,8}\\x[\da-fA-F]{2})*/g, '<value>'],
  [/ID: /, /(?<=\b(?:Host|Request)ID: )[\w+/=-]+/g, '<id>'],
  [/@/, /(?<![\w.+-])[\p{L}\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/gu, '<email>'],
  [/-[\da-f]{12}/i, /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>'],
  [/\d:\d|\d{4}/, new RegExp(String.raw`\b(?:${DAY}(?:[T ]${CLOCK})?|(?<!:)${CLOCK}(?!:))`, 'g'), '<time>'],
];

const LONG_RUN = /[A-Za-z\d+/_-]{20,}={0,2}/g;

/** Encoded bytes and random ids change case far more often than a path or a class name does. */
function maskEncoded(run: string): string {
  if (!run.includes('/') && !run.includes('+') && !run.endsWith('=') && /\d/.test(run)) return run;
  const changes = run.match(/[a-z][A-Z\d]|\d[A-Za-z]|[A-Z][A-Z][a-z]/g)?.length ?? 0;
  const isPath = run.startsWith('/') && /\/[a-z]{4,}\//.test(run) && run.length < 100;
  return !isPath && changes > run.length / 5 && /[A-Z]/.test(run) ? '<id>' : run;
}

/** An error as tokens, with what rules can tell to be incidental replaced by marks such as `<id>`. */
export function tokenizeError(error: string): Token[] {
  const kept: Token[] = [];
  function keep(type: Token['type'], text: string, key = text): string {
    if (kept.length === PLACEHOLDERS.count) return '<value>';
    return String.fromCharCode(PLACEHOLDERS.first + kept.push({ type, key, text, followsSpace: false }) - 1);
  }

  let text = error.replace(PLACEHOLDERS.pattern, '?');
  text = maskStatements(text, (statement, shown) => keep('fixed', shown, statement));
  text = findReason(text)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
  if (text.length > 2 * READ_CHARACTERS)
    text = `${text.slice(0, READ_CHARACTERS).replace(/\S{1,200}$/, '')}…${text.slice(-READ_CHARACTERS).replace(/^\S+/, '')}`;
  text = markUrls(text, keep);
  for (const [hint, find, mark] of masks) if (hint.test(text)) text = text.replace(find, mark);
  text = maskQuotedValues(markAddresses(text, keep));
  if (/[a-z\d+/][A-Z]/.test(text)) text = text.replace(LONG_RUN, maskEncoded);
  return tokenize(maskIdsAndNumbers(text), kept);
}

export const formatPattern = (tokens: Token[]) => abridge(joinText(tokens), PATTERN_CHARACTERS);
