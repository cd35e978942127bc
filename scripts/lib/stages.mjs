// The stages of `npm test`, and how each one's outcome is counted.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { inProject, succeeds } from './project.mjs';

const REPORT = 'node_modules/.cache/queue-inspector/test-report.json';

/**
 * @typedef {{ passed: number, failed: number, skipped: number }} Counts
 * @typedef {{ passed: number, failed: number, problem?: string }} Outcome
 * @typedef {object} Stage
 * @property {string} name
 * @property {string} command
 * @property {Record<string, string>} [env]
 * @property {(report: any) => Counts} [count] Reads the JSON report of a stage that runs tests.
 * @typedef {{ programs: import('../programs.mjs').ProgramName[], stages: Stage[] }} Suite
 */

/** @returns {Stage} */
const vitestStage = (name = '', config = '') => ({
  name,
  command: `npx vitest run --config ${config} --allowOnly=false --reporter=default --reporter=json --outputFile.json=${REPORT}`,
  count: (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numTotalTests - report.numPassedTests - report.numFailedTests,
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
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: inProject(REPORT) },
    count: ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
  },
];

/** @type {Suite} */
export const MAIN_SUITE = { programs: ['redis', 'chromium', 'nginx', 'luacheck'], stages: MAIN_STAGES };

/** @type {(Suite & { flag: string })[]} */
export const OTHER_SUITES = [
  {
    flag: '--libraries',
    programs: ['redis', 'go', 'sidekiq', 'activejob'],
    stages: [vitestStage('Go and Ruby library tests', 'vitest.libraries.config.ts')],
  },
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
export function runStage({ command, env, count }) {
  const report = inProject(REPORT);
  rmSync(report, { force: true });
  const succeeded = succeeds(command, { env, stdio: 'inherit' });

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
function judge({ passed, failed, skipped }, succeeded) {
  if (failed + skipped > 0) {
    return { passed, failed: failed + skipped, problem: `${failed} failed and ${skipped} skipped` };
  }
  if (passed === 0) return { passed, failed: 1, problem: 'ran no tests' };
  if (!succeeded) return { passed, failed: 1, problem: 'failed outside any test' };
  return { passed, failed };
}
