import type { Token } from './token.ts';

// Hosts and ports are kept, since a failure of one vendor is not a failure of another.

const LABEL = String.raw`[a-z\d][a-z\d-]{0,62}`;
/** Not those that are also file types or common property names, such as `zip`, `sh` or `id`. */
const ENDING = `(?:${`com net org edu gov io dev app co cloud ai info biz me tv xyz social online shop site tech club
  at au be br ca ch cn cz de dk es eu fi fr ie it jp kr mx nl no nz pl pt ru se uk us za
  internal local lan svc example test invalid`
  .split(/\s+/)
  .join('|')})`;
const IPV4 = String.raw`\b\d{1,3}(?:\.\d{1,3}){3}`;
const IPV6 = String.raw`\[[\da-f]{0,4}:[\da-f:]{2,40}\]|\b(?:[\da-f]{1,4}:){7}[\da-f]{1,4}\b|(?<![\w:])(?:[\da-f]{1,4}:){0,6}[\da-f]{0,4}::[\da-f:]{0,30}?[\da-f](?=:\d+(?![\w:])|(?![\w.:]))(?<=\d[a-f:]*)`;
const PORT = String.raw`(?::(\d{1,5})\b)?`;
const BEFORE_A_HOST = String.raw`\b(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ETIMEDOUT|tcp: lookup|dial tcp|connection to) `;

const URL_HOST =
  /(?<=[a-z]:\/\/)(?:[^\s/"'@]*@)?([^\s/"'?#]*[^\s/"'?#:,.)])([^\s"'?#]*)(?:[?#][^\s"']*[^\s"':,.)])?/g;
/** The near end of a connection, as Go names it. */
const SOURCE = new RegExp(String.raw`(?:${IPV4}|\[[\da-f:]{3,40}\]):\d+(?=->)`, 'g');

const addresses: [hint: RegExp, find: RegExp][] = [
  [/\d\.\d/, new RegExp(`(${IPV4})${PORT}`, 'g')],
  [/::|:[\da-f]{1,4}:[\da-f]{1,4}:/, new RegExp(`(${IPV6})${PORT}`, 'g')],
  [
    /\.[a-z]{2}/,
    new RegExp(String.raw`(?<![\w./-])((?:${LABEL}\.){1,8}${ENDING})${PORT}(?![\w(-]|\.\w| is not)`, 'g'),
  ],
  [
    /E[A-Z_]{7}|tcp|connect|server|host name/,
    new RegExp(
      String.raw`(?<=${BEFORE_A_HOST})([a-z][\w-]*(?:(?:\.[\w-]+)+|(?=$| on |:)))${PORT}|(?<=\b(?:server at|server on|host name|connect\(2\) for) ["'\x60])[\w.-]+`,
      'g',
    ),
  ],
];

type Keep = (type: Token['type'], text: string) => string;

/** Hands each URL's host to `keep`, and drops its query. */
export const markUrls = (message: string, keep: Keep) =>
  message.includes('://')
    ? message.replace(URL_HOST, (_whole, host: string, path: string) => keep('host', host) + path)
    : message;

/** Hands every other host and port to `keep`. */
export function markAddresses(message: string, keep: Keep): string {
  let text = message.includes('->') ? message.replace(SOURCE, '<host>') : message;
  for (const [hint, find] of addresses) {
    if (!hint.test(text)) continue;
    text = text.replace(
      find,
      (whole: string, host?: string, port?: string) =>
        keep('host', host ?? whole) + (port ? `:${keep('port', port)}` : ''),
    );
  }
  if (!text.includes('port')) return text;
  return text.replace(/(?<=\bport[ :=]{1,2})\d{2,5}\b/g, (port) => keep('port', port));
}
