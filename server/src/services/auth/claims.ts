import { isUserId } from '../permissions/permits.ts';
import type { OidcSettings } from '../../config/sign-in.ts';

export type Claims = Record<string, unknown>;

/** The claims that a user may set at will, and those by which a provider vouches for each. Entra's is `xms_edov`. */
const vouchers = new Map([
  ['email', ['email_verified', 'xms_edov']],
  ['phone_number', ['phone_number_verified']],
]);

export interface Identity {
  /** Undefined if the provider named nobody, or only by an unverified address. */
  id: string | undefined;
  groups: string[];
  /** An address was passed over as a name or a group. */
  isUnverified: boolean;
}

const lowerCase = (value: unknown) => (typeof value === 'string' ? value.toLowerCase() : undefined);

/** A flag speaks only of the address beside it, and one that says no beats one that says yes. */
function isVerified(sources: Claims[], claim: string, address: string): boolean | undefined {
  const flags = sources
    .filter((source) => lowerCase(source[claim]) === lowerCase(address))
    .flatMap((source) => vouchers.get(claim)?.map((flag) => source[flag]) ?? [])
    .filter((flag) => flag !== undefined && flag !== null);
  // Some providers send the flag as text.
  return flags.length > 0 ? flags.every((flag) => flag === true || flag === 'true') : undefined;
}

/** An address needs the provider's word. Another claim is trusted, unless it repeats an address marked unverified. */
function isTrusted(sources: Claims[], claim: string, value: string): boolean {
  if (vouchers.has(claim)) return isVerified(sources, claim, value) === true;
  return [...vouchers.keys()].every((address) => isVerified(sources, address, value) !== false);
}

/** Whether userinfo could add a claim that is needed, or the word on an address. */
export function needsUserInfo(token: Claims, { userClaim, groupsClaim }: OidcSettings): boolean {
  return [userClaim, groupsClaim].some((claim) => {
    const value = token[claim];
    if (value === undefined) return true;
    return (
      vouchers.has(claim) && typeof value === 'string' && isVerified([token], claim, value) === undefined
    );
  });
}

/** `sources` are the ID token's claims and then userinfo's. The first that has a claim gives it. */
export function readIdentity(sources: Claims[], { userClaim, groupsClaim }: OidcSettings): Identity {
  let isUnverified = false;
  function trustedValues(claim: string): string[] {
    const given = [sources.find((source) => claim in source)?.[claim]].flat();
    const texts = given.filter((value) => typeof value === 'string');
    const trusted = texts.filter((value) => isTrusted(sources, claim, value));
    isUnverified ||= trusted.length < texts.length;
    return trusted;
  }
  const id = [userClaim, 'sub'].flatMap(trustedValues).find(isUserId);
  const groups = trustedValues(groupsClaim);
  return { id, groups, isUnverified };
}
