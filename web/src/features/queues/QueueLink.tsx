import { Link } from 'wouter';
import { useLive } from '../../api/live.ts';
import { links } from '../../lib/links.ts';

export function QueueLink({ id, state }: { id: string; state?: string }) {
  const name = useLive(({ snapshot }) => snapshot?.queues.find((queue) => queue.id === id)?.name);
  return <Link href={links.queue(id, { state })}>{name ?? 'Unknown queue'}</Link>;
}
