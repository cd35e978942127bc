// Times every route while Redis is stopped, and while it is frozen: npx tsx e2e/faults/measure.ts

import { outages, walkRoutes } from './outage.ts';
import { startStack } from './stack.ts';

const PROMISED_MS = 3000;

for (const outage of Object.keys(outages)) {
  const stack = await startStack();
  const { answers } = await walkRoutes(stack, outage).finally(() => stack.close());
  console.log(`Redis ${outage}:`);
  console.table(
    answers.toSorted((a, b) => b.ms - a.ms),
    ['route', 'status', 'ms'],
  );
  if (answers.some(({ ms }) => ms > PROMISED_MS)) process.exitCode = 1;
}
