import { Command, InvalidArgumentError } from 'commander';
import { backends } from './harness/store.ts';
import { workloads } from './workloads/index.ts';

const names = workloads.map(({ name }) => name);

const someOf = (known: string[]) => (text: string) => {
  const chosen = text.split(',');
  if (chosen.every((name) => known.includes(name))) return chosen;
  throw new InvalidArgumentError(`Choose from ${known.join(', ')}.`);
};

const numberThat = (isValid: (value: number) => boolean, hint: string) => (text: string) => {
  if (isValid(Number(text))) return Number(text);
  throw new InvalidArgumentError(hint);
};

const fraction = numberThat((value) => value > 0 && value <= 1, 'Give a number above 0, and at most 1.');
const count = numberThat((value) => Number.isInteger(value) && value > 0, 'Give a whole number above 0.');

export const readOptions = () =>
  new Command('npm run bench --')
    .option('--only <workloads>', 'a list with commas', someOf(names), names)
    .option('--backends <backends>', 'a list with commas', someOf(backends), backends)
    .option('--scale <fraction>', 'shrinks every workload', fraction, 1)
    .option('--runs <n>', 'how many runs each median is of', count, 3)
    .option('--no-tenth', 'leaves out the runs at a tenth of the size')
    .parse()
    .opts();
