// A statement's tables and columns tell one failure from another. Its values, and how many there are, do not.

const TABLE = String.raw`[\w."\x60\\]{1,130}`;
const START = [
  String.raw`SELECT\s|INSERT\s+(?:IGNORE\s+)?INTO\s|UPDATE\s+${TABLE}\s+(?:SET|set)\s|DELETE\s+FROM\s|WITH\s+${TABLE}\s+AS\s+\(`,
  // In lower case these are also English.
  String.raw`select\s+(?:["\x60*\\]|distinct\s|\w+[(.,]|\w+\s+from\s+${TABLE}\s+where\s)`,
  String.raw`insert\s+into\s+${TABLE}\s*(?:\(|values)|update\s+${TABLE}\s+set\s|delete\s+from\s+(?:["\x60]|${TABLE}\s+where\s)`,
].join('|');
const TEXT = String.raw`'(?:[^'\\]|\\[^]|'')*'`;
const QUOTED_NAME = String.raw`\\?"[\w$. @-]{1,130}\\?"|\x60[^\x60\n]{1,130}\x60(?![:\n])|\x60[\w$]{1,130}\x60`;
const END = String.raw`\n\s*\n|\n(?:[a-zA-Z]+:|\[)| - [A-Za-z]+[ :_]|: |; | -- | (?:failed|returned|timed out)\b| \[[[a-z]|,? \(?(?:params|parameters|args|bindings)\b`;
const STATEMENT = new RegExp(String.raw`\b(?=${START})(?:${TEXT}|${QUOTED_NAME}|(?!${END})[^'"\x60])+`, 'g');

const VALUE = new RegExp(
  String.raw`(?:\b[ENXx])?${TEXT}|(?<==\s?)"[^"]*"(?!\.)|[$:@]\w*\d\b|\?|(?<![\w"\x60])-?(?:0x[\da-f]+|[\da-f][\da-f-]{15,}|\d[\d.]*)\b|(?<!\bis\s|\bnot\s)\b(?:null|true|false|default)\b`,
  'gi',
);
const PARAMETERS =
  /\b(params|parameters|bindings|binds|args)\b(["']?[:=]? ?)(?:[[(].*?[\])](?=$|[;:\n]|,? [a-z]+:)|(?<=: ?).*)|\[\[".*\]\]/gi;
const COLUMNS = /(?<=[ (])(?:[\w."`\\]{1,200}(?: as [\w"`\\]+)?(?: = <value>)?, ?){4,}/gi;

function withoutValues(statement: string): string {
  return statement
    .replace(VALUE, '<value>')
    .replace(/\d{2,}/g, '<n>')
    .replace(/\s+/g, ' ')
    .replace(/<value>(?:, ?<value>)+/g, '<value>')
    .replace(/(\((?:[^()]|\([^()]*\)){1,200}\))(?:, ?\1)+/g, '$1')
    .trim();
}

/** Hands each statement to `keep`, without its values, and masks the parameters that go with it. */
export function maskStatements(message: string, keep: (key: string, shown: string) => string): string {
  if (!/select|insert|update|delete|WITH/i.test(message)) return message;
  const masked = message.replace(STATEMENT, (whole) => {
    const statement = withoutValues(whole);
    const shown = statement.length > 160 ? statement.replace(COLUMNS, '…, ') : statement;
    return keep(statement, shown) + (/\s$/.test(whole) ? ' ' : '');
  });
  return masked === message
    ? message
    : masked.replace(PARAMETERS, (_whole, name = '', separator = '') => `${name}${separator}<value>`);
}
