import type { Queue } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { describeProblems } from './attention.ts';

export function GroupHeading({ name, queues }: { name: string; queues: Queue[] }) {
  const problems = describeProblems(queues);
  return (
    <h2 className="group-heading line">
      {name} <span className="muted">{plural(queues.length, 'queue')}</span> {problems && <b>{problems}</b>}
    </h2>
  );
}
