// What the imaginary platform's workers do with a job.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from 'bullmq6';

export async function failWith(error: Error, job: Job): Promise<never> {
  await job.log(`Could not finish ${job.name}: ${error.message}`);
  throw error;
}

export async function simulateWork(tookMs: number, job: Job): Promise<{ tookMs: number }> {
  await job.log(`Started ${job.name}`);
  for (const percent of [50, 100]) {
    await sleep(tookMs / 2);
    await job.updateProgress(percent);
  }
  await job.log(`Finished in ${tookMs} ms`);
  return { tookMs };
}
