import type { Schedules } from '@queue-inspector/shared/contracts';
import { queryOptions } from '@tanstack/react-query';
import { request } from './client.ts';

export const schedulesQuery = (queue: string | undefined) =>
  queryOptions({
    queryKey: ['details', 'schedules', queue],
    queryFn: () => request<Schedules>('schedules', { params: { queue } }),
  });
