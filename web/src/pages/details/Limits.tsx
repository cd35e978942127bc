import type { Queue, Statistics } from '@queue-inspector/shared/contracts';
import { ActionButtons } from '../../features/actions/ActionButtons.tsx';
import { useCommandDialog } from '../../features/commands/useCommandDialog.tsx';
import { QueueCapacity } from '../../features/queues/QueueSummary.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Section } from '../../ui/Section.tsx';

export function Limits({ queue, facts }: { queue: Queue; facts: Statistics['facts'] }) {
  const { ask, dialog } = useCommandDialog();
  const concurrency = queue.concurrency?.source === 'queue-cap' ? queue.concurrency.value : null;

  return (
    <Section
      title="Capacity and limits"
      aside={
        <ActionButtons
          queue={queue}
          actions={['set-concurrency']}
          onChoose={(action) => ask({ queue, action, defaults: { concurrency } })}
        />
      }
    >
      <div className="panel">
        <Facts
          facts={{
            Capacity: (
              <span className="dotted">
                <QueueCapacity queue={queue} />
              </span>
            ),
            ...Object.fromEntries(facts.map(({ label, value }) => [label, value])),
          }}
        />
      </div>
      {dialog}
    </Section>
  );
}
