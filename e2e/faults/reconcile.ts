import { isDeepStrictEqual } from 'node:util';

/** What each action needs of a job, and what it makes of it. */
const effects = { retry: ['kept', 'retried'], undo: ['deleted', 'kept'] };
const DELETION = ['kept', 'deleted'];

/** Where the ledger allows a job to be. It allows nothing once it has claimed the impossible. */
function allowedBy(records) {
  let allowed = ['kept'];
  for (const { action, outcome } of records) {
    const [from, to] = effects[action] ?? DELETION;
    const changed = allowed.includes(from) ? [to] : [];
    if (outcome === 'applied') allowed = changed;
    if (outcome === 'unknown') allowed = [...allowed, ...changed];
  }
  return allowed;
}

function findFault(original, locations, records, isSwept) {
  const [location] = locations;
  if (locations.length > 1) return 'is duplicated';
  const isInPlace = location?.place === original.place;
  if (location && location.payload !== original.payload) return 'has another payload';
  if (isInPlace && !isDeepStrictEqual(location.stored, original.stored)) return 'is altered';

  const outcome = !location ? 'deleted' : isInPlace || original.place === 'waiting' ? 'kept' : 'retried';
  if (!allowedBy(records).includes(outcome)) return `is ${outcome}, against the ledger`;
  if (!isSwept) return records.length > 0 ? 'was not to be touched' : undefined;
  if (records.length === 0 && original.place !== 'waiting') return 'was never reached';
  if (records[0]?.action === 'retry' && outcome === 'kept') return 'was never retried';
  if (outcome === 'deleted' && records.at(-1).reason !== 'may-have-run') return 'is lost';
}

/** Holds each job's locations before and after a round against its ledger records. Returns what is wrong. */
export function reconcile({ before, after, records, role }) {
  const known = new Set(before.map(({ id }) => id));
  const strangers = after.filter(({ id }) => !known.has(id)).map(({ id }) => `“${id}” came from nowhere`);
  const wrong = before.flatMap((original) => {
    const [locations, own] = [after, records].map((all) => all.filter(({ id }) => id === original.id));
    const fault = findFault(original, locations, own, original.place === role);
    const places = locations.map(({ place }) => place).join(' and ');
    const history = own.map(({ action, outcome, reason }) => `${action} ${reason ?? outcome}`).join(', ');
    return fault
      ? `${original.id} ${fault} (found: ${places || 'nowhere'}; ledger: ${history || 'nothing'})`
      : [];
  });
  return [...strangers, ...wrong];
}
