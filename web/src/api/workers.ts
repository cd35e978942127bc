import type { Workers } from '@queue-inspector/shared/contracts';
import { queryOptions } from '@tanstack/react-query';
import { request } from './client.ts';

export const workersQuery = (queue: string | undefined) =>
  queryOptions({
    queryKey: ['details', 'workers', queue],
    queryFn: () => request<Workers>('workers', { params: { queue } }),
  });
