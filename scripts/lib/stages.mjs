// The stages of `npm test`, and how each one's outcome is counted.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { ensureServer } from '../programs.mjs';
import { inProject, succeeds } from './project.mjs';

const REPORT = 'node_modules/.cache/queue-inspector/test-report.json';

/**
 * @typedef {{ passed: number, failed: number, skipped: number, failures: string[] }} Counts
 * @typedef {{ passed: number, failed: number, problem?: string, failures?: string[] }} Outcome
 * @typedef {object} Stage
 * @property {string} name
 * @property {string} command
 * @property {() => Record<string, string>} [readEnv]
 * @property {(report: any) => Counts} [count] Reads the JSON report of a stage that runs tests.
 * @typedef {{ programs: import('../programs.mjs').ProgramName[], stages: Stage[] }} Suite
 */

const describeFailure = (title = '', error = '') =>
  `${title}: ${stripVTControlCharacters(error).replace(/\s+/g, ' ').slice(0, 600)}`;

/** @type {(file: any) => string[]} */
const listVitestFailures = ({ name, message, assertionResults }) => [
  ...(message ? [describeFailure(name, message)] : []),
  ...assertionResults.flatMap((/** @type {any} */ { status, fullName, failureMessages }) =>
    status === 'failed' ? describeFailure(fullName, failureMessages[0]) : [],
  ),
];

/** @type {(suite: any) => string[]} */
const listBrowserFailures = ({ specs = [], suites = [] }) => [
  ...specs.flatMap((/** @type {any} */ { ok, title, tests }) =>
    ok ? [] : describeFailure(title, tests[0].results[0]?.error?.stack),
  ),
  ...suites.flatMap(listBrowserFailures),
];

/** @returns {Stage} */
const vitestStage = (name = '', config = '', files = '') => ({
  name,
  command: `npx vitest run ${files} --config ${config} --allowOnly=false --reporter=default --reporter=json --outputFile.json=${REPORT}`,
  count: (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numTotalTests - report.numPassedTests - report.numFailedTests,
    failures: (report.testResults ?? []).flatMap(listVitestFailures),
  }),
});

/** @type {Stage[]} */
const MAIN_STAGES = [
  { name: 'Lint', command: 'npm run lint' },
  { name: 'Lua lint', command: 'npm run lint:lua' },
  { name: 'Types', command: 'npm run typecheck' },
  vitestStage('Unit and Redis tests', 'vitest.config.ts'),
  {
    name: 'Browser tests',
    command:
      'e2e/node_modules/.bin/playwright test --config e2e/playwright.config.ts --forbid-only --reporter=list,json',
    readEnv: () => ({ PLAYWRIGHT_JSON_OUTPUT_FILE: inProject(REPORT) }),
    count: ({ stats, suites }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
      failures: listBrowserFailures({ suites }),
    }),
  },
];

/** @type {Suite} */
export const MAIN_SUITE = {
  programs: ['redis', 'postgres', 'chromium', 'nginx', 'luacheck'],
  stages: MAIN_STAGES,
};

/** The oldest and the newest of each that conda-forge has. docs/redis.md lists them. */
const SERVERS = [
  ['redis-server', '6.2.5'],
  ['redis-server', '8.8.0'],
  ['valkey-server', '9.0.3'],
  ['valkey-server', '9.1.0'],
];

/** @type {Stage[]} */
const VERSION_STAGES = SERVERS.map(([name, version]) => ({
  ...vitestStage(`Conformance on ${name} ${version}`, 'vitest.config.ts', 'e2e/conformance'),
  readEnv: () => ({ TEST_REDIS_SERVER: ensureServer(name, version) }),
}));

/** @type {(Suite & { flag: string })[]} */
export const OTHER_SUITES = [
  {
    flag: '--libraries',
    programs: ['redis', 'go', 'sidekiq', 'sidekiqCron', 'activejob'],
    stages: [vitestStage('Go and Ruby library tests', 'vitest.libraries.config.ts')],
  },
  {
    flag: '--postgres',
    programs: ['redis', 'postgres'],
    stages: [vitestStage('Conformance on PostgreSQL', 'vitest.postgres.config.ts')],
  },
  { flag: '--versions', programs: [], stages: VERSION_STAGES },
  {
    flag: '--install',
    programs: ['redis'],
    stages: [vitestStage('Installs from a tarball and from git', 'vitest.install.config.ts')],
  },
];

/**
 * @param {Stage} stage
 * @returns {Outcome}
 */
export function runStage({ command, readEnv, count }) {
  const report = inProject(REPORT);
  rmSync(report, { force: true });
  const succeeded = succeeds(command, { env: readEnv?.(), stdio: 'inherit' });

  if (!count) return succeeded ? { passed: 0, failed: 0 } : { passed: 0, failed: 1, problem: 'failed' };
  if (!existsSync(report)) return { passed: 0, failed: 1, problem: 'ended without a report' };
  return judge(count(JSON.parse(readFileSync(report, 'utf8'))), succeeded);
}

/**
 * A test that did not run proves nothing, so it counts as a failure.
 * @param {Counts} counts
 * @param {boolean} succeeded
 * @returns {Outcome}
 */
function judge({ passed, failed, skipped, failures }, succeeded) {
  if (failed + skipped > 0) {
    return { passed, failed: failed + skipped, problem: `${failed} failed and ${skipped} skipped`, failures };
  }
  if (passed === 0) return { passed, failed: 1, problem: 'ran no tests' };
  if (!succeeded) return { passed, failed: 1, problem: 'failed outside any test', failures };
  return { passed, failed };
}
