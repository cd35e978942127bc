import { setUp } from './lib/set-up.mjs';
import { LIBRARY_STAGES, STAGES, runStage } from './lib/stages.mjs';

const tally = { passed: 0, failed: 0 };

// On exit, so that the tally is the last line even when the set-up fails.
process.once('exit', (code) => {
  console.log(`\n${tally.passed} passed, ${tally.failed || Math.sign(code)} failed`);
});

const forLibraries = process.argv.includes('--libraries');
await (forLibraries ? setUp('redis', 'go', 'sidekiq') : setUp('redis', 'chromium'));

const summary = [];
for (const stage of forLibraries ? LIBRARY_STAGES : STAGES) {
  console.log(`\n── ${stage.name} ──`);
  const { passed, failed, problem } = runStage(stage);
  tally.passed += passed;
  tally.failed += failed;
  summary.push(problem ? `✗ ${stage.name}: ${problem}` : `✓ ${stage.name}`);
}

console.log(`\n${summary.join('\n')}`);
process.exitCode = tally.failed > 0 ? 1 : 0;
