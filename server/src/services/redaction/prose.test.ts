import { expect, test } from 'vitest';
import { Redactor } from './redactor.ts';
import { usualSecrets } from '../../config/redaction.ts';

function masking(paths) {
  const redactor = new Redactor({ keys: usualSecrets, paths });
  return (text) => redactor.mask('', (mask) => mask.text(text));
}

const withPaths = masking(['user.ssn', 'cards.*.number', '1']);
const byKeysAlone = masking([]);

test.each([
  ['401 with Authorization: Bearer abc.def', '401 with Authorization: [redacted]'],
  ['Login failed for {:password=>"a b"}', 'Login failed for {:password=>"[redacted]"}'],
  ["Bad config { apiKey: 'k' }", "Bad config { apiKey: '[redacted]' }"],
  ['cannot refresh token: connection refused', 'cannot refresh token: connection refused'],
  ['Unexpected token < in JSON', 'Unexpected token < in JSON'],
])('in an error: %s', (error, masked) => {
  expect(withPaths(error)).toBe(masked);
});

test.each([
  'Authorization: ApiKey §',
  'Authorization: Digest username="§", response=§',
  'Cookie: a=§; session=§',
  'map[Authorization:[Bearer §]]',
  '422 for {"credentials":{"a":"}","b":"§"}}',
  '422 for {\\"token\\":\\"a\\\\\\"§\\"}',
  '"password":   "§"',
  'password:\t§',
  `password='a"§'`,
  'user[password]=§',
  'user%5Bpassword%5D=§',
  'next=a%3Ftoken%3D§',
  '<wsse:Password>a §</wsse:Password>',
  'Key (token)=(§) already exists',
  'redis://u:p@§@h:1',
  'u:§@tcp(h:3306)/db',
  'Bearer § was rejected',
  'Uid=app;Pwd=§;',
  'Command failed: mysql --password § -h db',
  'login --api-key  a;§',
  'Request failed: {"fields":[{"name":"password","type":"text","value":"§"}]}',
  "Got { value: '§', name: 'apiKey' }",
  '<input name="password" value="§">',
  'UPDATE users [["api_token", "§"], ["id", 7]]',
  'Incorrect API key provided: Zq7Xw2Lp9R§.',
  "Invalid token 'Zq7Xw2Lp9R§'",
  "CREATE USER a WITH PASSWORD '§'",
  'password=Se&kret,52;§ y',
  "password: \u001B[32m'§'",
  '{\n "password":\n  "§"',
  'password: |\n  one\n  §\nhost: db',
  'Content-Disposition: form-data; name="password"\r\n\r\n§\r\n',
  '<wsse:Password Type="text">§</wsse:Password>',
  '<token><![CDATA[§]]></token>',
  '{&quot;password&quot;:&quot;§&quot;}',
  'body=%7B%22password%22%3A%22§%22%7D',
  'postgres://app:Zq7/§+Lp9@db/shop',
  'https://Zq7Xw2Lp9R§@git.example.com',
  'GET /maps?key=Zq7Xw2Lp9R§',
  'curl -s -u admin:§ https://a',
  'mysqldump -h db -p§ shop',
  `insert into "users" ("email", "password") values ('a', 'b'), (lower('c'), '§')`,
  'https://a.example.com/verify-email/Zq7Xw2Lp9RZq7X§',
  "---\n- !ruby/class 'Devise::Mailer'\n- :reset_password_instructions\n- - 7\n  - Zq7Xw2Lp9RZq7X§\n",
  'login --client-secret "a §"',
  "Command '['psql', '--db-password', '§']' returned 1",
])('no secret is left in %s', (error) => {
  expect(withPaths(error.replaceAll('§', 's3cr3t'))).not.toContain('s3cr3t');
});

test.each([
  'oauth2: cannot fetch token: 401 Unauthorized',
  'failed to get token: Post "https://a": EOF',
  'failed to refresh token: EOF',
  'Invalid token: expired',
  'Doorkeeper::AccessToken::Expired: too old',
  'OAuth::TokenError: 401',
  'AuthorizationError: Forbidden',
  'ExpiredToken: The provided token has expired',
  'Bearer token is missing',
  'tokenCount=9000 is over the limit',
  '--password is required',
  'psql --password --host db',
  'expected Promise<Token> here',
  'POST https://auth.example.com/oauth/token: 503 - try again',
  'Post "https://auth.example.com/token": dial tcp: i/o timeout',
  'failed to get token: 401',
  'get secret: ResourceNotFoundException: no such secret',
  'fetch credentials: ECONNREFUSED',
  'load credentials: x509: expired',
  'verify jwt: token_expired',
  'payment authorization: declined',
  'Invalid password: Must be longer',
  'Access denied (using password: YES)',
  "Unexpected token: '}'",
  'at refreshToken (/app/token.js:12:5)',
  'secret prod/db-7a not found',
  'https://a.example.com:8443/users/ada@example.com',
])('an error that holds no secret stays whole: %s', (error) => {
  expect(byKeysAlone(error)).toBe(error);
});

test('a secret of megabytes is masked', () => {
  expect(byKeysAlone(`token=\\"${'a'.repeat(8e6)}`)).toBe('token=\\"[redacted]');
});

test.each(['eyJ', '-eyJ', 'sk-', '://a:', '&sig=', '-----BEGIN ', 'token=a ', 'Basic ', 'a:', 'token '])(
  'a megabyte of %s is masked without a stall',
  (piece) => {
    expect(byKeysAlone(`${piece.repeat(2 ** 20 / piece.length)}@ token=s3cr3t`)).not.toContain('s3cr3t');
  },
);
