import './palette.css';
import { Autocomplete } from '@base-ui/react/autocomplete';
import { Dialog } from '@base-ui/react/dialog';
import { ArrowRight, Hash, Rows3, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { forgetMatches } from '../../api/find.ts';
import { QueueOrigin } from '../../features/queues/QueueSummary.tsx';
import { useQueues } from '../../features/queues/useQueues.ts';
import { type Destination, findDestinations } from './destinations.ts';

const icons = { page: ArrowRight, queue: Rows3, job: Hash };

export default function Palette({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const [text, setText] = useState('');
  const queues = useQueues();
  const destinations = useMemo(() => findDestinations(text, [...queues.values()]), [text, queues]);
  const go = ({ kind, href }: Destination) => {
    onClose();
    if (kind === 'job') forgetMatches();
    navigate(href);
  };

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup className="dialog palette" aria-label="Go to">
          <Autocomplete.Root
            open
            inline
            mode="none"
            autoHighlight="always"
            keepHighlight
            items={destinations}
            itemToStringValue={({ label }) => label}
            value={text}
            onValueChange={setText}
          >
            <div className="palette-head">
              <Autocomplete.Input
                aria-label="Queue name, job id or page"
                placeholder="Queue name, job id or page…"
              />
              <Dialog.Close className="button quiet icon" title="Close">
                <X />
              </Dialog.Close>
            </div>
            <Autocomplete.List aria-label="Destinations">
              {(destination: Destination) => {
                const { kind, href, label, queue } = destination;
                const Icon = icons[kind];
                return (
                  <Autocomplete.Item key={href} value={destination} onClick={() => go(destination)}>
                    <Icon /> <span className="line">{label}</span>
                    {queue && (
                      <span className="dotted muted line">
                        <QueueOrigin queue={queue} />
                      </span>
                    )}
                  </Autocomplete.Item>
                );
              }}
            </Autocomplete.List>
          </Autocomplete.Root>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
