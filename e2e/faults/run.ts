// Runs seeded fault rounds against the built console: npm run test:faults -- --rounds 200 --seed 1

import { parseArgs } from 'node:util';
import { canInject, faultsByStore } from './faults.ts';
import { describePlan, planRound } from './plan.ts';
import { startStack } from './stack.ts';
import { runRound } from './round.ts';

const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({
  options: { rounds: text('20'), seed: text('1'), lanes: text('2'), store: text('sqlite') },
});
const [rounds, firstSeed, lanes] = [values.rounds, values.seed, values.lanes].map(Number);
if (![rounds, firstSeed, lanes].every((value) => Number.isInteger(value) && value > 0))
  throw new Error('--rounds, --seed and --lanes take whole numbers from 1.');
if (!(values.store in faultsByStore)) throw new Error('--store takes sqlite or postgres.');

const seeds = Array.from({ length: rounds }, (_, index) => firstSeed + index);
const tally = {};

function report(seed, plan, { problems, records = [] }) {
  const row = (tally[plan.fault] ??= { rounds: 0, failed: 0, applied: 0, unknown: 0, 'may-have-run': 0 });
  row.rounds += 1;
  for (const { outcome, reason } of records) if ((reason ?? outcome) in row) row[reason ?? outcome] += 1;
  console.log(`${problems.length > 0 ? '✗' : '✓'} ${seed}: ${describePlan(plan)}`);
  if (problems.length === 0) return;
  row.failed += 1;
  process.exitCode = 1;
  console.log(`    ${problems.length} problems, the first: ${problems[0]}`);
  console.log(`    Replay it: npm run test:faults -- --rounds 1 --seed ${seed} --store ${values.store}`);
}

/** Takes seeds until none is left, or until a round breaks off and may have left the stack unfit. */
async function runRounds(stack) {
  for (let seed = seeds.shift(); seed; seed = seeds.shift()) {
    const plan = planRound(seed, values.store);
    if (!canInject(plan.fault)) {
      console.log(`- ${seed}: not run, since ${plan.fault} needs Linux`);
      continue;
    }
    const result = await runRound(stack, plan).catch((error) => ({ problems: [error.stack] }));
    report(seed, plan, result);
    if (!result.records) break;
  }
  console.log((await stack.verify()).stdout.split('\n')[0]);
}

async function runLane() {
  while (seeds.length > 0) {
    const stack = await startStack(values.store);
    await runRounds(stack).finally(() => stack.close());
  }
}

await Promise.all(Array.from({ length: Math.min(lanes, rounds) }, runLane));
console.table(tally);
