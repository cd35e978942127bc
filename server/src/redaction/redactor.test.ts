import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskedPreview } from './reader.ts';
import { Redactor } from './redactor.ts';
import { usualSecrets } from './rules.ts';

const redactor = new Redactor({ keys: usualSecrets, paths: ['user.ssn', 'cards.*.number', '1'] });
const byKeysAlone = new Redactor({ keys: usualSecrets, paths: [] });

test.each([
  ['{"password":"a\\"b", "n": 9007199254740993.0}', '{"password":"[redacted]", "n": 9007199254740993.0}'],
  [
    '{"accessToken":7,"API_KEY":"x","authtoken":"x"}',
    '{"accessToken":"[redacted]","API_KEY":"[redacted]","authtoken":"[redacted]"}',
  ],
  [
    '{"credentials":{"user":"u","keys":["k"]},"token":null}',
    '{"credentials":{"user":"[redacted]","keys":["[redacted]"]},"token":null}',
  ],
  ['{"pass\\u0077ord":"x"}', '{"pass\\u0077ord":"[redacted]"}'],
  [
    '{"body":"{\\"token\\":\\"x y\\",\\"cvv\\":123,\\"a\\":1}"}',
    '{"body":"{\\"token\\":\\"[redacted]\\",\\"cvv\\":\\"[redacted]\\",\\"a\\":1}"}',
  ],
  ['{"url":"https://u:p@h/a?token=x&b=1"}', '{"url":"https://u:[redacted]@h/a?token=[redacted]&b=1"}'],
  ['{"a":1,"secret":"cut of', '{"a":1,"secret":"[redacted]"'],
  ['[{"name":"DB_PASSWORD","value":"x"}]', '[{"name":"DB_PASSWORD","value":"[redacted]"}]'],
  ['{"headers":[["X-Api-Key","x"]]}', '{"headers":[["X-Api-Key","[redacted]"]]}'],
  ['{"fields":["password","email"]}', '{"fields":["password","email"]}'],
  ['["psql","--password","x","db"]', '["psql","--password","[redacted]","db"]'],
  ['{"pwd":"x","db_pwd":"x"}', '{"pwd":"[redacted]","db_pwd":"[redacted]"}'],
  ['{"tokenCount":7,"token_type":"mac"}', '{"tokenCount":7,"token_type":"mac"}'],
  ['{"cookies":["x"]}', '{"cookies":["[redacted]"]}'],
  ['user=u&password=p', 'user=u&password=[redacted]'],
  [
    '{"tokenizer":"bpe","max_tokens":5,"label":"Password:","a":"b"}',
    '{"tokenizer":"bpe","max_tokens":5,"label":"Password:","a":"b"}',
  ],
])('%s', (payload, masked) => {
  expect(byKeysAlone.payload(payload)).toBe(masked);
});

test('a key that is listed is masked, although it looks like a mere count', () => {
  const listing = new Redactor({ keys: ['tokenCount'], paths: [] });
  expect(listing.payload('{"tokenCount":7}')).toBe('{"tokenCount":"[redacted]"}');
});

test('a path masks that place alone', () => {
  expect(redactor.payload('{"user":{"ssn":1,"id":2},"ssn":3,"cards":[{"number":4}]}')).toBe(
    '{"user":{"ssn":"[redacted]","id":2},"ssn":3,"cards":[{"number":"[redacted]"}]}',
  );
  expect(redactor.payload('["a","b"]')).toBe('["a","[redacted]"]');
});

test.each([
  ['401 with Authorization: Bearer abc.def', '401 with Authorization: [redacted]'],
  ['Login failed for {:password=>"a b"}', 'Login failed for {:password=>"[redacted]"}'],
  ["Bad config { apiKey: 'k' }", "Bad config { apiKey: '[redacted]' }"],
  ['cannot refresh token: connection refused', 'cannot refresh token: connection refused'],
  ['Unexpected token < in JSON', 'Unexpected token < in JSON'],
])('in an error: %s', (error, masked) => {
  expect(redactor.text(error)).toBe(masked);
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
  'login --client-secret "a §"',
  "Command '['psql', '--db-password', '§']' returned 1",
])('no secret is left in %s', (error) => {
  expect(redactor.text(error.replaceAll('§', 's3cr3t'))).not.toContain('s3cr3t');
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
])('an error that holds no secret stays whole: %s', (error) => {
  expect(byKeysAlone.text(error)).toBe(error);
});

test('a URL that is cut within its password does not show the start of it', () => {
  expect(maskedPreview('postgres://u:s3cr'.padStart(500), byKeysAlone)).not.toContain('s3cr');
  expect(maskedPreview('http://host:8080', byKeysAlone)).toBe('http://host:8080');
});

test('the preview of a protobuf that happens to be valid UTF-8 is withheld like its payload', () => {
  expect(maskedPreview('\n\x08password\x12\x06s3cr3t', byKeysAlone)).toBe('[redacted]');
});

test('a secret of megabytes is masked', () => {
  expect(byKeysAlone.text(`token=\\"${'a'.repeat(8e6)}`)).toBe('token=\\"[redacted]');
});

test('binary data goes whole if it names a secret, and stays as it is if not', () => {
  const plain = Buffer.from([0xff, 0x00]);
  expect(redactor.bytes(plain)).toBe(plain);
  expect(redactor.bytes(Buffer.from('\x81\xa8password\xa1x', 'latin1')).toString()).toBe('[redacted]');
});

test('wherever a secret is and wherever the text is cut, it does not show, and whole JSON stays JSON', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 2 }), fc.string(), fc.nat(), (other, noise, cut) => {
      const payload = JSON.stringify({ other, deep: [{ Password: `${noise}§§§` }], text: `token=${noise}` });
      expect(byKeysAlone.payload(payload.slice(0, cut % payload.length))).not.toContain('§');
      expect(JSON.parse(byKeysAlone.payload(payload)).deep).toEqual([{ Password: '[redacted]' }]);
    }),
    { seed: 4747, numRuns: 500 },
  );
});

test('JSON too deep to read is withheld', () => {
  expect(byKeysAlone.payload(`${'['.repeat(100_000)}{"token":"x"}`)).toBe('[redacted]');
});
