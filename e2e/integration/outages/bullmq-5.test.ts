import { everyCombination, jobsPutOff, ON_WORKER, otherOutages } from './bull-rows.ts';
import { bullmq } from './drivers/bullmq.ts';
import { testRows } from './table.ts';

const driver = bullmq('5.81');

testRows([...everyCombination(driver, [ON_WORKER]), ...otherOutages(driver), ...jobsPutOff(driver)]);
