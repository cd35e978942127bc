import type { Queue } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { describeTrouble } from './attention.ts';

export function GroupHeading({ name, queues }: { name: string; queues: Queue[] }) {
  const trouble = describeTrouble(queues);
  return (
    <h2 className="group-heading line">
      {name} <span className="muted">{plural(queues.length, 'queue')}</span> {trouble && <b>{trouble}</b>}
    </h2>
  );
}
