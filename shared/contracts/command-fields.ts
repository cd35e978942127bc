import type { Action } from '../backends/index.ts';

// Plain data, so that the browser can read it without the schemas. With most actions, `state` only records what
// the operator was looking at.
const common = ['queue', 'action', 'state', 'before', 'confirm', 'reason', 'idempotencyKey'] as const;
const onJobs = [...common, 'operation', 'ratePerSecond', 'fullSpeed'] as const;
const onChosenJobs = [...onJobs, 'ids', 'refs'] as const;
const onAnyJobs = [...onChosenJobs, 'scan', 'cause', 'all'] as const;
const onTarget = { takes: common, needs: ['target'] } as const;

/** The fields that each action's command may have, and those that it must. */
export const commandFields = {
  retry: {
    takes: [...onAnyJobs, 'payload', 'payloadEncoding', 'canary', 'tolerance', 'resetAttempts', 'keepCopy'],
    needs: [],
  },
  reschedule: { takes: [...onAnyJobs, 'spreadMs', 'keepCopy'], needs: ['runAt'] },
  remove: { takes: [...onAnyJobs, 'keepCopy'], needs: [] },
  shelve: { takes: onAnyJobs, needs: [] },
  duplicate: { takes: onChosenJobs, needs: [] },
  cancel: { takes: onChosenJobs, needs: [] },
  add: { takes: [...common, 'payloadEncoding', 'delayMs', 'maxAttempts'], needs: ['name', 'payload'] },
  drain: { takes: [...onJobs, 'includeDelayed', 'keepCopy'], needs: [] },
  clean: { takes: [...onJobs, 'graceMs', 'keepCopy'], needs: [] },
  obliterate: { takes: onJobs, needs: [] },
  undo: { takes: [...common, 'ratePerSecond', 'fullSpeed', 'includeUnknown'], needs: ['operation'] },
  pause: { takes: [...common, 'queues'], needs: [] },
  resume: { takes: [...common, 'queues', 'operation'], needs: [] },
  'set-concurrency': { takes: common, needs: ['concurrency'] },
  'set-rate-limit': { takes: common, needs: ['rateLimit'] },
  'trim-events': { takes: [...common, 'keepEvents'], needs: [] },
  'run-schedule': onTarget,
  'enable-schedule': onTarget,
  'disable-schedule': onTarget,
  'remove-schedule': onTarget,
  'quiet-worker': onTarget,
  'stop-worker': onTarget,
} as const satisfies Record<Action, object>;

export function takesField(action: Action, field: string): boolean {
  const { takes, needs } = commandFields[action];
  return [...takes, ...needs].some((known) => known === field);
}

/** The server acts on these itself. */
const serverFields = [
  ...onAnyJobs,
  ...([
    'queues',
    'graceMs',
    'includeDelayed',
    'includeUnknown',
    'canary',
    'tolerance',
    'keepCopy',
    'payload',
    'payloadEncoding',
  ] as const),
];
export type ServerField = (typeof serverFields)[number];

/** Every other field is an option of the action, which goes to the adapter and holds for a continuation too. */
export function pickActionOptions<Fields extends object>(action: Action, fields: Fields) {
  const isOption = (field: string) => takesField(action, field) && !serverFields.some((own) => own === field);
  const options = Object.entries(fields).filter(([field]) => isOption(field));
  return Object.fromEntries(options) as Omit<Fields, ServerField>;
}
