import * as bullmq4 from 'bullmq4';
import * as bullmq5 from 'bullmq5';
import * as bullmq6 from 'bullmq6';

export type Major = 4 | 5 | 6;

/** The calls that the demo makes read the same in every major, so the newest one's types stand for all. */
export const libraries = { 4: bullmq4, 5: bullmq5, 6: bullmq6 } as unknown as Record<Major, typeof bullmq6>;
