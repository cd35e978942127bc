import { type TextSpan, findSpans } from './spans.ts';

const SLASH = String.raw`(?:\\*/|%2F)`;
const PATH = String.raw`(?:[\w@-]|${SLASH}){12,}`;

/** Keys and tokens that their issuers mark: how each begins, and what follows. */
const keys: Record<string, [start: string, rest: string]> = {
  JWT: ['eyJ', String.raw`[\w-]{10,}(?:(?:\.[\w-]*){1,3}\.[\w-]+|\.eyJ[\w-]+\.?)`],
  'Private key': ['-----BEGIN ', String.raw`[A-Z ]{0,30}PRIVATE KEY[^]*?(?:-----END [A-Z ]+-----|$)`],
  'Anthropic and OpenAI': ['sk-', String.raw`(?=[\w-]{0,60}[A-Z]|[\w-]{0,20}[\da-f]{32})[\w-]{20,}`],
  Atlassian: ['ATATT3', String.raw`[\w=-]{40,}`],
  AWS: ['A[KS]IA', String.raw`[A-Z\d]{16}\b`],
  Brevo: ['xkeysib-', String.raw`[\w-]{40,}`],
  DigitalOcean: ['do[opr]_v1_', String.raw`\w{40,}`],
  GitHub: ['(?:gh[pousr]|github_pat)_', String.raw`\w{20,}`],
  GitLab: ['gl(?:pat|ptt|rt|dt)-', String.raw`[\w-]{20,}`],
  'Google API': ['(?:AIza|GOCSPX-)', String.raw`[\w-]{24,}`],
  'Google OAuth': [String.raw`(?:ya29\.|1//0)`, String.raw`[\w.-]{20,}\w`],
  Grafana: ['gl(?:c|sa)_', String.raw`[\w+/=]{30,}`],
  HubSpot: ['pat-(?:na|eu)', String.raw`\d-[\da-f-]{36}`],
  'Hugging Face': ['hf_', '[A-Za-z\\d]{30,}'],
  Linear: ['lin_api_', String.raw`\w{30,}`],
  Mailgun: ['key-', String.raw`[\da-z]{32}\b`],
  Notion: ['(?:ntn|secret)_', '[A-Za-z\\d]{40,}'],
  npm: ['npm_', '[A-Za-z\\d]{36}'],
  PyPI: ['pypi-AgE', String.raw`[\w-]{40,}`],
  SendGrid: [String.raw`SG\.`, String.raw`[\w-]{16,}\.[\w-]{16,}`],
  Sentry: ['sntry[su]_', String.raw`[\w+/=]{30,}`],
  Shopify: ['shp(?:at|ca|pa|ss)_', String.raw`\w{32}`],
  Slack: ['(?:xox[abceprs]|xapp)-', String.raw`[\w.-]{10,}\w`],
  Square: ['sq0(?:atp|csp)-', String.raw`[\w-]{20,}`],
  Stripe: ['(?:[rs]k_(?:live|test)|whsec)_', String.raw`[\w+/=]{10,}`],
  Supabase: ['(?:sb_secret|sbp)_', String.raw`[\w-]{20,}`],
  Vault: [String.raw`hv[bs]\.`, String.raw`[\w-]{24,}`],
};

/** Secrets that are known by what stands before them, which stays visible. */
const parts: Record<string, [hint: string, before: string, secret: string]> = {
  'Signed URL': [
    '[Ss]ig(?:nature)?(?:=|%3D)|hmac=',
    String.raw`(?:[?&;]|\\u0026|%3F|%26)(?:[\w-]{0,20}[Ss]ignature|sig|hmac)(?:=|%3D)`,
    String.raw`[\w%+/=~.-]{8,}`,
  ],
  'Slack webhook': [String.raw`hooks\.slack`, String.raw`hooks\.slack\.com${SLASH}[a-z]{1,12}${SLASH}`, PATH],
  'Discord webhook': ['discord', String.raw`discord(?:app)?\.com${SLASH}api${SLASH}webhooks${SLASH}`, PATH],
  'Teams webhook': ['webhookb2', `webhookb2${SLASH}`, PATH],
  'Zapier webhook': [String.raw`hooks\.zapier`, String.raw`hooks\.zapier\.com${SLASH}hooks${SLASH}`, PATH],
  'Telegram bot': [':AA', String.raw`\d{8}:(?=AA)`, String.raw`[\w-]{34,}`],
  'Key in a query': [
    '[?&](?:key|auth)=',
    '[?&](?:key|auth)=',
    String.raw`(?=[\w-]{0,40}[A-Z])(?=[\w-]{0,40}\d)[\w-]{16,}`,
  ],
  'Token as a URL’s user': [String.raw`://\w{16,200}@`, 'https?://', String.raw`\w{16,200}(?=@)`],
  curl: [
    ' -u | --user ',
    String.raw`\bcurl .{0,300}(?:-u|--user) ["']?[\w.@-]{1,100}:`,
    String.raw`[^\s"'\\]+`,
  ],
  'MySQL and sshpass': [
    ' -p',
    String.raw`\b(?:mysql\w{0,10} (?:.{0,200} )?-p|sshpass -p ?)["']?`,
    String.raw`[^\s"'\\]+`,
  ],
  'Azure storage': ['AccountKey=', 'AccountKey=', String.raw`[\w+/=]{40,}`],
  'Stripe client secret': ['_secret_', String.raw`\b(?:pi|seti|cs)_\w{10,80}_secret_`, String.raw`\w{10,}`],
  'Sign-in link': [
    'reset|magic|verify|confirm|passwords',
    `(?:reset[-_]?password|password[-_/]?resets?|magic[-_]?link|(?:verify|confirm)[-_]?email|passwords)${SLASH}(?:\\w{1,8}${SLASH})?`,
    String.raw`[\w-]{20,}`,
  ],
  'Basic authentication': [
    'Basic ',
    'Basic ',
    String.raw`(?=[A-Za-z]{1,40}[\d=]|\w[a-z]*[A-Z])[A-Za-z\d+/]{12,}=*`,
  ],
};

/** Not within a longer word. An escape such as `%3D` or `\n` is no word. */
const WORD_START = String.raw`(?<=^|[^\w-]|%[\dA-Fa-f]{2}|\\[nrt]|\\u00[\da-f]{2})`;

const anyKey = Object.values(keys).map(([start, rest]) => `${start}(?<=${WORD_START}${start})${rest}`);
const ANY_KEY = new RegExp(anyKey.join('|'), 'g');
const PARTS = Object.values(parts).map(([hint, before, secret]) => ({
  hint: new RegExp(hint),
  pattern: new RegExp(`${before}(${secret})`, 'g'),
}));
const HINT = new RegExp([...Object.values(keys), ...Object.values(parts)].map(([hint]) => hint).join('|'));

/** Every shape has one, and most text has none, which is far quicker to see. */
const LONG_WORD = /[A-Z\d_=/.-][\w%+/=~.\\-]{8}|--| -[pu]/;

export const mayHoldShape = (text: string) => LONG_WORD.test(text) && HINT.test(text);

/** Finds the secrets that their shape gives away, whatever their key. */
export function findShapes(text: string): TextSpan[] {
  if (!mayHoldShape(text)) return [];
  const matches = PARTS.flatMap(({ hint, pattern }) => (hint.test(text) ? [...text.matchAll(pattern)] : []));
  const parted = matches.map(({ 0: whole, 1: secret = '', index }) => ({
    from: index + whole.length - secret.length,
    to: index + whole.length,
  }));
  return findSpans(text, ANY_KEY).concat(parted);
}
