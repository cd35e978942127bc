import type { Oracle } from './client.ts';

const listings = {
  pending: 'ListPendingTasks',
  active: 'ListActiveTasks',
  scheduled: 'ListScheduledTasks',
  retry: 'ListRetryTasks',
  archived: 'ListArchivedTasks',
  completed: 'ListCompletedTasks',
};

async function describeQueue(oracle: Oracle, queue: string) {
  const list = async (method: string, ...rest: string[]) =>
    (await oracle.inspect(method, queue, ...rest)) ?? [];
  const tasks = { aggregating: [] };
  for (const [state, method] of Object.entries(listings)) tasks[state] = await list(method);

  const groups: string[] = (await list('Groups')).map(({ Group }) => Group);
  for (const group of groups.sort()) tasks.aggregating.push(...(await list('ListAggregatingTasks', group)));
  return { info: await oracle.inspect('GetQueueInfo', queue), tasks };
}

/** All that the library's own Inspector says of a Redis, in its own words and order. */
export async function readLibraryView(oracle: Oracle) {
  const names: string[] = await oracle.inspect('Queues');
  const queues = {};
  for (const name of names.sort()) queues[name] = await describeQueue(oracle, name);
  return { queues, servers: (await oracle.inspect('Servers')) ?? [] };
}
