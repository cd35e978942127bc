import { FAILURE_WORD } from '../../lib/english.ts';

// Tools print a banner or a code frame first, and the reason last.

const MOST_LINES = 4;
const REASON_LINES = 3;
const SHORT_CHARACTERS = 300;
const HEAD_CHARACTERS = 100;
const [READ_FIRST, READ_LAST] = [28_000, 4000];

const GO_TRACE = /\ngoroutine \d+ [^]*/;
/** With the line of code that Python prints under each. */
const PYTHON_FRAME = /\n {2}File "[^\n]{1,500}", line \d[^\n]*(?:\n {4}[^\n]*)*/g;
const STACK_FRAME = /^\s+(?:at|from) |^\s*\S{1,500}:\d+:in [`']/;
const CODE_FRAME = /^(?:[→>] {0,9})?(?:\d+ {0,9})?[|│]|^[\^~]+$|^LINE \d+: /;
/** Prisma numbers its lines of code without a bar, so only the arrow shows that they are code. */
const ARROW = /^[→>] *\d+ /m;
const NUMBERED = /^[→> ] *\d+(?: |$)/;
const JSON_LINE = /\n\s*(?=["\]}]|[[{]\s*$)/gm;
const PAGE = /<(?:!doctype html|html\b[^>]{0,300}>\s{0,300}<)[^]*/i;

const findTitle = (page: string) =>
  /<(?:title|h1)\b[^>]{0,200}>([^<]{0,200})/i.exec(page)?.[1] ?? 'an HTML page';

/** The message on one line: its first, those that say what went wrong, and its last. */
export function findReason(message: string): string {
  const text = message.replace(PAGE, findTitle);
  if (!text.includes('\n')) return text;
  const isNumbered = ARROW.test(text);
  const lines = text
    .replace(GO_TRACE, '')
    .replace(PYTHON_FRAME, '')
    .split(/[\r\n]+/)
    .filter(
      (line, index) =>
        line.trim() !== '' &&
        (index === 0 ||
          !(STACK_FRAME.test(line) || CODE_FRAME.test(line.trim()) || (isNumbered && NUMBERED.test(line)))),
    )
    .map((line) => line.trim())
    .join('\n')
    .replace(JSON_LINE, ' ')
    .split('\n');
  const whole = lines.join(' ');
  if (lines.length <= 2 || (lines.length <= MOST_LINES && whole.length <= SHORT_CHARACTERS)) return whole;
  const reasons = lines.slice(1, -1).filter((line) => FAILURE_WORD.test(line));
  const isTold = reasons.length > 0 || FAILURE_WORD.test(lines.at(-1) ?? '');
  return [lines[0], ...(isTold ? reasons.slice(1 - REASON_LINES) : [lines.at(-2)]), lines.at(-1)].join(' ');
}

/** Leaves out the middle of a long line, so that its start and its reason both show. */
export function abridge(line: string, most: number): string {
  if (line.length <= most) return line.toWellFormed();
  const room = most - HEAD_CHARACTERS - ' … '.length;
  const head = line.slice(0, HEAD_CHARACTERS).replace(/ \S{0,30}$/, '');
  const failureAt = line.slice(HEAD_CHARACTERS).search(FAILURE_WORD);
  const from = failureAt < 0 ? line.length - room : Math.max(HEAD_CHARACTERS + failureAt - 60, 0);
  if (from <= HEAD_CHARACTERS) return line.slice(0, most).toWellFormed();
  const reason = line.slice(from, from + room).replace(/^\S{0,30} /, '');
  return `${head} … ${reason}`.toWellFormed();
}

/** Whether the start of an error may lack its reason. */
export const hidesReason = (error: string, shown: number) =>
  error.lastIndexOf('\n', shown) >= 0 || FAILURE_WORD.test(headAndTail(error).slice(shown));

/** An error as it is where it fits, and else with what hides its reason left out. */
export const shorten = (error: string, most: number) =>
  error.length <= most ? error : abridge(findReason(headAndTail(error)), most);

/** All that is read of a message. */
export const headAndTail = (error: string) =>
  error.length > READ_FIRST + READ_LAST
    ? `${error.slice(0, READ_FIRST)}\n\n${error.slice(-READ_LAST).replace(/^\S+/, '')}`
    : error;
