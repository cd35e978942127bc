import { HOUR, MINUTE, SECOND } from '../time.ts';
import { emailIncidents, webhookIncidents } from './incidents.ts';
import * as jobs from './jobs.ts';
import type { Batch, QueuePlan } from './plan.ts';

const inTheLast = (ms: number, count: number): Batch => ({ count, msAgo: [0, ms] });

const troubled: QueuePlan[] = [
  {
    name: 'webhook-delivery',
    prefix: 'bull',
    major: 5,
    job: jobs.webhook,
    everyMs: 600,
    workers: { count: 2, concurrency: 10, jobMs: 2 * SECOND },
    completed: inTheLast(2 * MINUTE, 180),
    incidents: webhookIncidents,
    tip: 'Hundreds failed. Retry the timeouts and 503s; remove the rest.',
  },
  {
    name: 'contact-imports',
    prefix: 'bull',
    major: 6,
    job: jobs.contactImport,
    everyMs: 500,
    workers: { count: 2, concurrency: 4, jobMs: 6 * SECOND },
    cap: 4,
    completed: { count: 90, msAgo: [11 * MINUTE, 14 * MINUTE] },
    backlog: inTheLast(10 * MINUTE, 1240),
    tip: 'Jobs arrive faster than they finish. Watch it grow, then drain it.',
  },
  {
    name: 'crm-sync',
    prefix: 'bull',
    major: 4,
    job: jobs.crmSync,
    completed: { count: 40, msAgo: [6 * HOUR, 7 * HOUR] },
    backlog: { count: 318, msAgo: [10 * MINUTE, 6 * HOUR] },
    tip: 'Stuck: its worker has been gone for hours.',
  },
  {
    name: 'sms-notifications',
    prefix: 'bull',
    major: 5,
    job: jobs.textMessage,
    everyMs: 15 * SECOND,
    workers: { count: 1, concurrency: 5, jobMs: SECOND },
    paused: true,
    completed: { count: 55, msAgo: [20 * MINUTE, 35 * MINUTE] },
    backlog: inTheLast(18 * MINUTE, 72),
    tip: 'Paused and forgotten. Resume it and see the backlog clear.',
  },
  {
    name: 'email-retries',
    prefix: 'bull',
    major: 4,
    job: jobs.emailRetry,
    everyMs: 5 * SECOND,
    workers: { count: 1, concurrency: 5, jobMs: 3 * SECOND },
    completed: inTheLast(4 * MINUTE, 45),
    incidents: emailIncidents,
    tip: 'Its few failures are days old. Clean them away.',
  },
];

const healthy: QueuePlan[] = [
  {
    name: 'campaign-steps',
    prefix: 'bull',
    major: 5,
    job: jobs.campaignStep,
    everyMs: SECOND,
    workers: { count: 3, concurrency: 8, jobMs: 4 * SECOND },
    completed: inTheLast(2 * MINUTE, 110),
    backlog: inTheLast(5 * SECOND, 60),
  },
  {
    name: 'transactional-email',
    prefix: 'bull',
    major: 6,
    job: jobs.email,
    everyMs: SECOND,
    workers: { count: 2, concurrency: 10, jobMs: 3 * SECOND },
    cap: 12,
    completed: inTheLast(2 * MINUTE, 130),
  },
  {
    name: 'search-indexing',
    prefix: 'bull',
    major: 6,
    job: jobs.searchUpdate,
    everyMs: 700,
    workers: { count: 1, concurrency: 16, jobMs: SECOND },
    completed: inTheLast(2 * MINUTE, 160),
  },
  {
    name: 'thumbnails',
    prefix: 'media',
    major: 4,
    job: jobs.thumbnail,
    everyMs: 6 * SECOND,
    workers: { count: 1, concurrency: 4, jobMs: 5 * SECOND },
    completed: inTheLast(3 * MINUTE, 30),
  },
  {
    name: 'invoices',
    prefix: 'billing',
    major: 6,
    job: jobs.invoice,
    everyMs: 12 * SECOND,
    workers: { count: 1, concurrency: 2, jobMs: 2 * SECOND },
    backlog: inTheLast(10 * SECOND, 5),
  },
  {
    name: 'usage-rollups',
    prefix: 'billing',
    major: 6,
    job: jobs.usageRollup,
    workers: { count: 2, concurrency: 6, jobMs: 18 * SECOND },
    cap: 8,
    completed: inTheLast(3 * MINUTE, 36),
  },
  {
    name: 'scheduled-reports',
    prefix: 'billing',
    major: 5,
    job: jobs.report,
    schedules: { 'usage-snapshot': '*/2 * * * *', 'daily-revenue': '0 6 * * *' },
    workers: { count: 1, concurrency: 1, jobMs: 10 * SECOND },
    completed: inTheLast(30 * MINUTE, 15),
  },
];

export const queuePlans = [...troubled, ...healthy];
