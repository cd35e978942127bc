import { isDeepStrictEqual } from 'node:util';
import { readKeyspace } from '../../support/keyspace.ts';

const sharedSets = ['schedule', 'retry', 'dead'];

/** The members of a flat list of members and scores that the other lacks, or scores differently. */
function onlyIn(set = [], other = []) {
  const hasAlike = (member, score) => other.includes(member) && other[other.indexOf(member) + 1] === score;
  return set.filter((member, index) => index % 2 === 0 && !hasAlike(member, set[index + 1]));
}

/** Each key that `act` changes: a shared set as `{ removed, added }`, a deleted key as null, others whole. */
export async function changesMadeBy(client, act) {
  const before = await readKeyspace(client);
  await act();
  const after = await readKeyspace(client);

  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => !isDeepStrictEqual(before[key], after[key]),
  );
  const describe = (key) =>
    sharedSets.includes(key)
      ? { removed: onlyIn(before[key], after[key]), added: onlyIn(after[key], before[key]) }
      : (after[key] ?? null);
  return Object.fromEntries(changed.map((key) => [key, describe(key)]));
}
