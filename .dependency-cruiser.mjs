// The layers, as rules on imports. Type-only and dynamic imports count; unit tests are exempt.

/** Matches a package wherever pnpm has put it, with its types. */
const npmPackage = (names) => `(^|/)node_modules/(@types/)?(${names})/`;

/** One rule for each layer: it imports none of those listed before it. */
function downwardOnly(name, root, layers) {
  const pattern = (layer) => `^${root}/${layer.replace('.', '\\.')}(/|$)`;
  return layers.slice(1).map((layer, index) => ({
    name,
    comment: `Imports in ${root} run ${layers.join(' → ')}, so that a layer can be read without those above it.`,
    from: { path: pattern(layer) },
    to: { path: layers.slice(0, index + 1).map(pattern) },
  }));
}

const everywhere = [
  {
    name: 'no-folder-cycle',
    comment: 'Folders that import each other can only be understood together. Move what they share down.',
    scope: 'folder',
    from: {},
    to: { circular: true },
  },
  {
    name: 'no-import-from-parent',
    comment: 'A folder’s own files put its subfolders together, so an import the other way would be a cycle.',
    from: { path: '^((?:server/src|shared|web/src)/.+)/[^/]+/[^/]+$' },
    to: { path: '^$1/[^/]+$' },
  },
  {
    name: 'no-unresolved-import',
    comment: 'An import that leads nowhere is broken, and would escape every other rule.',
    // Those import the packed tarball, once a test has installed them outside the checkout.
    from: { pathNot: '^e2e/browser/hosts/' },
    to: { couldNotResolve: true },
  },
  {
    name: 'no-test-code-in-product',
    comment: 'The package ships without e2e and its libraries.',
    from: { path: '^(server|shared|web|lua)/' },
    to: { path: '^e2e/' },
  },
  {
    name: 'redis-only-in-adapters',
    comment: 'Only adapters know a Redis key or command.',
    from: { path: '^(server|shared|web)/', pathNot: '^shared/adapters/' },
    to: { path: [npmPackage('ioredis'), '^lua/'] },
  },
  {
    name: 'sql-only-in-storage',
    comment: 'With all SQL in storage, nothing else knows which database is in use.',
    from: { path: '^(server|shared|web)/', pathNot: '^server/src/storage/' },
    to: { path: npmPackage('kysely|pg|better-sqlite3(-13)?') },
  },
];

const server = [
  ...downwardOnly('server-layers', 'server/src', [
    'edges',
    'index.ts',
    'features',
    'services',
    'storage',
    'config',
    'lib',
  ]),
  {
    name: 'writers-only-in-commands',
    comment: 'Only commands reach a writer, so that every write is in the ledger.',
    from: { path: '^(server|shared|web)/', pathNot: '^server/src/features/commands/' },
    to: { path: '^shared/adapters/writers\\.ts$' },
  },
  {
    name: 'adapters-through-entry-points',
    comment: 'The server knows the ports, and no backend’s storage format.',
    from: { path: '^server/' },
    to: { path: '^shared/adapters/', pathNot: '^shared/adapters/(index|writers)\\.ts$' },
  },
];

const ADAPTER_CORE = 'common|ports|redis|runs|scheduler';

const shared = [
  ...downwardOnly('shared-layers', 'shared', ['adapters', 'contracts', 'backends']),
  {
    name: 'shared-stands-alone',
    comment: 'The server and the browser both build on shared.',
    from: { path: '^(shared|lua)/' },
    to: { path: '^(server|web)/' },
  },
  {
    name: 'backends-stand-alone',
    comment: 'A backend can be added or changed without touching another.',
    from: { path: '^shared/adapters/([^/]+)/', pathNot: '^shared/adapters/bull/' },
    // Every folder but these is a backend, so a new one is held to the rule at once.
    to: {
      path: '^shared/adapters/[^/]+/',
      pathNot: `^shared/adapters/($1|${ADAPTER_CORE})/`,
    },
  },
  {
    name: 'variants-build-on-their-backend',
    comment: 'Bull keeps its jobs under BullMQ’s keys, and needs no other backend.',
    from: { path: '^shared/adapters/bull/' },
    to: { path: '^shared/adapters/[^/]+/', pathNot: `^shared/adapters/(bull|bullmq|${ADAPTER_CORE})/` },
  },
];

const web = [
  ...downwardOnly('web-layers', 'web/src', ['main.tsx', 'app', 'pages', 'features', 'api', 'ui', 'lib']),
  {
    name: 'pages-stand-alone',
    comment: 'Each page loads on demand, without the others. What two pages share is a feature.',
    from: { path: '^web/src/pages/([^/]+)/' },
    to: { path: '^web/src/pages/', pathNot: '^web/src/pages/$1/' },
  },
  {
    name: 'web-knows-only-contracts',
    comment: 'The browser knows contracts and backend manifests, and asks the API for the rest.',
    from: { path: '^web/' },
    to: { path: '^(shared/adapters|server)/' },
  },
];

const e2e = [
  {
    name: 'suites-stand-alone',
    comment: 'What two suites share belongs in e2e/support.',
    from: { path: '^e2e/([^/]+)/' },
    to: { path: '^e2e/[^/]+/', pathNot: '^e2e/($1|support|node_modules)/' },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [everywhere, server, shared, web, e2e].flat().map((rule) => ({ severity: 'error', ...rule })),
  options: {
    parser: 'tsc',
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(server|shared|web|lua)/.*\\.test\\.ts$' },
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
