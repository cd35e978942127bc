import { useQuery } from '@tanstack/react-query';
import { Link, useLocation } from 'wouter';
import { runningOperationsQuery } from '../api/operations.ts';
import { Progress } from '../features/operations/Progress.tsx';
import { formatTitle } from '../features/operations/wording.ts';
import { links } from '../lib/links.ts';
import { Notice } from '../ui/Notice.tsx';

/** Long operations outlive the tab that started them, so every page points to them. */
export function RunningOperations() {
  const [path] = useLocation();
  const { data, isError } = useQuery(runningOperationsQuery);
  if (isError) return null;

  return data?.entries
    .filter(({ id }) => links.operation(id) !== path)
    .map((operation) => (
      <Notice key={operation.id} tone="info" action={<Progress operation={operation} />}>
        <Link href={links.operation(operation.id)}>{formatTitle(operation)}</Link> is running, started by{' '}
        {operation.actor.id}.
      </Notice>
    ));
}
