import { STATUS_CODES } from 'node:http';

// A word with a digit in it is usually an id or an amount, and sometimes the very thing that went wrong.
// A rule that asks which digits a number has, and not just how many, needs its place in `signature.ts` too.

const WORD = /[A-Za-z\d_]+(?:(?:-|(?<=\d)[.,](?=\d))[A-Za-z\d_]+)*/g;

const MAYBE_INCIDENTAL = /\d|_|^[a-f]{8,}$/;

const TERM =
  /^(?:utf-?(?:8|16)(?:mb[34])?|sha-?(?:1|256|512)|md5|base64|u?int(?:8|16|32|64)|float(?:32|64)|s3|ec2|oauth2?|https?2|http[-_]?[345]\d\d|x509|ipv[46]|tcp[46]|tls(?:v?1.*)?|i18n|2fa|v\d{1,2}|(?:mysql|sqlite|python)\d|iso-?8601|\w*[a-z](?:Error|Exception))$/i;

const VENDOR_CODE = /^(?:E\d{5}|P\d{4}|TS\d{4}|ORA-\d{5}|[A-Z]+(?:_[A-Z][A-Z\d]*)+)$/;

const BEFORE_A_CODE =
  /(?:\bHTTP(?:\/[\d.]+)?|status(?:[ _]?code)?|\b(?:response_?|error_?|http_?|exit_?|result_?|return_?)?code|errno|SQLSTATE|\bsignal|SMTP|\bexit(?:ed with)?)["']?(?: ?[:=]+>? ?| |\[| \()["']?-?$/i;

export const BEFORE_A_USERS_CODE =
  /(?:zip|postal|coupon|promo|discount|verification|confirmation|invite|otp|sms|product)[ _]?code\W*$/i;

const BEFORE_A_STATUS =
  /(?:^|^(?:\S+: )?[a-z]+(?=: $)|\b(?:token|failed|failure|error|exception|request|response|responded|returned|replied|answered|received|rejected|got|with|was|API|upstream|server|webhook)|\w(?:Error|Exception)|[a-z]::[a-z]+(?=:)|[\ue000-\uefff]\S*|\b(?:GET|POST|PUT|PATCH|DELETE) \/\S*(?=:? $)|\bActual|\blogin)(?: an?)?(?::? |:? ?[([])?$| [-=]> $/i;

const BEFORE_A_UNIT =
  /^ ?(?:ms|s|sec(?:ond)?s?|bytes|[kmg]b|rows|items|records|times|attempts|retries|of)\b/i;

const PREFIXED_ID =
  /^(?:(?:req|cus|evt|usr|ep|txn|acct|ord|inv|tok|pi|ch|pm)_[A-Za-z][a-z]{3,}|(?:req|cus|evt|txn|acct|ord|inv|tok)_[A-Za-z]{6,}|[a-z]{2,5}_(?=\w*[a-z][A-Z]\w*[A-Z])[A-Za-z]{8,}|[a-z]{2,5}_[a-f]{6,}|[a-f]{8,})$/;

function isCode(word: string, before: string, after: string): boolean {
  if (BEFORE_A_UNIT.test(after)) return false;
  if (/^[45]\d\d-[45]\.\d\.\d{1,2}$/.test(word)) return true;
  if (BEFORE_A_CODE.test(before)) return /^\d[\dA-Z]{0,5}$/.test(word) && !BEFORE_A_USERS_CODE.test(before);
  if (/^\d{5}$/.test(word)) return /(?:\berror|\[HTTP \d+\]) $/i.test(before);
  if (/^[45]\.\d\.\d{1,3}$/.test(word)) return /\b[45]\d\d[ -]$/.test(before);
  if (/^\d{4}$/.test(word)) return /\bError $/.test(before) && /^(?: \(\w{5}\))?:/.test(after);
  if (!/^[345]\d\d$/.test(word)) return false;
  const phrase = STATUS_CODES[word];
  return (
    (phrase !== undefined && after.replace(/^\W+/, '').startsWith(phrase)) ||
    /^ [45]\.\d\.\d/.test(after) ||
    BEFORE_A_STATUS.test(before)
  );
}

/** A quoted name such as `line2`, or a part of a Ruby constant such as `Aws::S3`. */
function isName(word: string, before: string, after: string): boolean {
  if (before.endsWith('::') || after.startsWith('::')) return /^[A-Z]/.test(word);
  if (/\b(?:index|table|relation|column):? ["'`]?$/.test(before)) return /^[a-z][a-z_]+\d$/i.test(word);
  return /^[A-Za-z_]{3,}\d$/.test(word) && /['"`]$/.test(before) && /^['"`]/.test(after);
}

export function maskIdsAndNumbers(message: string): string {
  if (!/[\d_]|[a-f]{8}/.test(message)) return message;
  return message.replace(WORD, (word: string, at: number) => {
    if (!MAYBE_INCIDENTAL.test(word)) return word;
    if (!/\d/.test(word)) return PREFIXED_ID.test(word) ? '<id>' : word;
    const before = message.slice(Math.max(at - 40, 0), at);
    const after = message.slice(at + word.length, at + word.length + 40);
    if (
      /^\d/.test(word)
        ? word.length <= 10 && isCode(word, before, after)
        : TERM.test(word) || VENDOR_CODE.test(word) || isName(word, before, after)
    )
      return word;
    return /^[\d.,]+(?:[nµm]?s|[mh]|[KMG]i?B)?$/.test(word) ? '<n>' : '<id>';
  });
}
