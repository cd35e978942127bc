import type { Staff } from '@queue-inspector/shared/contracts';
import { queryOptions } from '@tanstack/react-query';
import { request } from './client.ts';

export const staffQuery = (queue: string | undefined) =>
  queryOptions({
    queryKey: ['insights', 'staff', queue],
    queryFn: () => request<Staff>('workers', { params: { queue } }),
  });
