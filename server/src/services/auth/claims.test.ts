import { expect, test } from 'vitest';
import { needsUserInfo, readIdentity } from './claims.ts';

const boss = 'boss@example.com';
const byAddress = { userClaim: 'email', groupsClaim: 'email' };
const token = (claims) => ({ sub: 'u-1', email: boss, ...claims });

test.each([
  ['verified', [token({ email_verified: true })]],
  ['verified in text', [token({ email_verified: 'true' })]],
  ['verified by Entra', [token({ xms_edov: true })]],
  ['verified in userinfo', [token(), token({ email_verified: true })]],
])('an address that is %s is a name and a group', (_how, sources) => {
  expect(readIdentity(sources, byAddress)).toEqual({ id: boss, groups: [boss], isUnverified: false });
});

test.each([
  ['marked unverified', [token({ email_verified: false })]],
  ['marked unverified in text', [token({ email_verified: 'false' })]],
  ['not marked', [token()]],
  ['marked unverified in userinfo', [token({ email_verified: true }), token({ email_verified: false })]],
  ['beside another that is verified', [token(), token({ email: 'me@example.com', email_verified: true })]],
])('an address that is %s is neither', (_how, sources) => {
  expect(readIdentity(sources, byAddress)).toEqual({ id: 'u-1', groups: [], isUnverified: true });
});

test('an unverified address counts in no other claim either, while real groups do', () => {
  const claims = token({ email_verified: false, upn: 'Boss@example.com', groups: [boss, 'sre'] });
  const settings = { userClaim: 'upn', groupsClaim: 'groups' };
  expect(readIdentity([claims], settings)).toMatchObject({ id: 'u-1', groups: ['sre'] });
  expect(readIdentity([{ ...claims, sub: boss }], settings).id).toBeUndefined();
  expect(readIdentity([token({ upn: boss })], settings).id).toBe(boss);
});

test('a phone number is held to the same', () => {
  const settings = { userClaim: 'phone_number', groupsClaim: 'phone_number' };
  expect(readIdentity([token({ phone_number: '+1555' })], settings)).toMatchObject({ id: 'u-1', groups: [] });
});

test('userinfo is asked about an address that the ID token does not mark', () => {
  expect(needsUserInfo(token(), byAddress)).toBe(true);
  expect(needsUserInfo(token({ email_verified: true }), byAddress)).toBe(false);
});
