import type { Staff } from '@queue-inspector/shared/contracts';
import { queryOptions } from '@tanstack/react-query';
import { request } from './client.ts';

export const workersQuery = (queue: string | undefined) =>
  queryOptions({
    queryKey: ['details', 'workers', queue],
    queryFn: () => request<Staff>('workers', { params: { queue } }),
  });
