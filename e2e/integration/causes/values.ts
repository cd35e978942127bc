// What differs between the jobs of one cause. All of it is invented.

const list = (text) => text.split(/,\s*/);

const firsts =
  list(`Ada, Bao, Chidi, Dagny, Emeka, Farah, Grace, Hiro, Inés, Jörg, Kofi, Lena, Mark, Noor, Olu, Priya, Quinn,
  Rosa, Sven, Tariq, Uma, Will, Ximena, Yuki, Zoë, Mary Ann, Jean-Luc, April`);
const lasts =
  list(`Adeyemi, Baker, Castillo, Dubois, Eriksen, Fontaine, Green, Haddad, Ito, Jovanović, Kowalski, Long, Mbeki,
  Nakamura, O'Neill, Petrov, Rossi, Smith, Tanaka, van der Berg, Young`);
const words =
  list(`beach, sunset, wedding, draft, final, summary, garden, launch, budget, holiday, portrait, roadmap, winter,
  invoice, concert, harbour, kitchen, marathon, notes, picnic, review, studio, tour, valley, workshop, archive`);
const companies =
  list(`Northwind, Bluefin, Kestrel, Orbital, Juniper, Halcyon, Vantage, Quillo, Zephyr, Marlowe, Tidewater,
  Brightly, Foxglove, Ironbark, Lumen, Nimbus, Pinecone, Redwood, Saffron, Umbra, Wexford`);
const cities = list(
  'Lyon, Osaka, Lagos, Quito, Tartu, Perth, Pune, Bergen, Cusco, Gdansk, Accra, Hanoi, Porto, Split',
);
const countries = list(
  'France, Japan, Nigeria, Ecuador, Estonia, Australia, India, Norway, Peru, Poland, Ghana',
);

/** `random` answers a number from 0 up to 1. */
export function filler(random) {
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const some = (most, make, joiner) => Array.from({ length: 1 + below(most) }, make).join(joiner);
  const drawn = (length, alphabet) => Array.from({ length }, () => pick(alphabet)).join('');
  const hex = (length) => drawn(length, '0123456789abcdef');
  const plain = (text) =>
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(/[^a-z]/g, '');
  const bytes = (length) => Buffer.from(Array.from({ length }, () => below(256)));

  const values = {
    n: () => below(10 ** (1 + below(5))),
    port: () => 32_768 + below(28_000),
    hex: () => hex(12),
    id: () => drawn(14, 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'),
    uuid: () => [8, 4, 4, 4, 12].map(hex).join('-'),
    time: () => new Date(1.7e12 + below(1e11)).toISOString(),
    ip: () => `203.0.${below(256)}.${below(256)}`,
    first: () => pick(firsts),
    name: () => `${pick(firsts)} ${pick(lasts)}`,
    names: () => some(5, () => values.user(), ','),
    user: () =>
      pick([
        () => plain(pick(firsts)),
        () => plain(pick(firsts)) + pick(['.', '_', '']) + plain(pick(lasts)),
        () => plain(pick(lasts)) + below(99),
      ])(),
    email: () => `${values.user()}@${plain(pick(companies))}.example`,
    company: () => pick(companies) + pick(['', ' Labs', ' GmbH', ' Trading Co']),
    'company-slug': () => plain(pick(companies)) + pick(['', '-eu', '-store']),
    host: () => `${pick(['', 'social.', 'hooks.'])}${plain(pick(companies))}.${pick(['com', 'org', 'io'])}`,
    city: () => pick(cities),
    country: () => pick(countries),
    word: () => pick(words),
    ext: () => pick(['heic', 'tiff', 'raw']),
    title: () => some(3, () => pick(words).replace(/./, (letter) => letter.toUpperCase()), ' '),
    sentence: () => some(9, () => pick([...words, 'the', 'is', 'not', 'for', '42']), ' '),
    numbers: () => some(30, () => below(99_999), ', '),
    placeholders: () => Array.from({ length: 1 + below(9) }, (_, index) => `$${index + 1}`).join(', '),
    rows: () =>
      some(
        20,
        () => `('${values.email()}', '${values.name().replace("'", "''")}', ${pick(['NULL', below(99)])})`,
        ', ',
      ),
    base64: () => bytes(24 + below(300)).toString('base64'),
    bytes: () =>
      bytes(4 + below(40))
        .toString('hex')
        .replace(/..(?!$)/g, '$& '),
    escapes: () => some(3, () => `\\x${hex(2).toUpperCase()}`, ''),
  };
  return (wording) => wording.replace(/«([\w-]+)»/g, (_, name) => values[name]());
}
