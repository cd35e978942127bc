import { AlertDialog } from '@base-ui/react/alert-dialog';
import { limits, type QueueLabel } from '@queue-inspector/shared/contracts';
import { useMutation } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { addMarker } from '../../api/markers.ts';
import { useUtc } from '../../lib/preferences.ts';
import { formatExact, fromInputTime } from '../../lib/time.ts';
import { Checkbox, Field, TextInput } from '../../ui/Fields.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { notify } from '../../ui/Toasts.tsx';
import { EnvironmentBanner } from '../session/EnvironmentBanner.tsx';
import { useIsOperator, useSession } from '../session/session.ts';

export function AddMarker({ queue }: { queue: QueueLabel }) {
  const [isOpen, setIsOpen] = useState(false);
  if (!useIsOperator()) return null;
  return (
    <>
      <button className="button" onClick={() => setIsOpen(true)}>
        <Flag /> Add marker
      </button>
      {isOpen && <MarkerForm queue={queue} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function MarkerForm({ queue, onClose }: { queue: QueueLabel; onClose: () => void }) {
  const { user } = useSession();
  const utc = useUtc();
  const [text, setText] = useState('');
  const [time, setTime] = useState('');
  const [isForAll, setIsForAll] = useState(false);
  const adding = useMutation({
    mutationFn: () =>
      addMarker({
        text,
        at: fromInputTime(time, utc) ?? undefined,
        queues: isForAll ? undefined : [queue.id],
      }),
    onSuccess({ at }) {
      onClose();
      // It may lie outside the range on screen, where nothing else would show that it was added.
      notify('good', 'Added a marker', `At ${formatExact(at, utc)}`);
    },
  });

  return (
    <FormDialog
      button={{ icon: Flag, label: 'Add marker', tone: 'primary', disabled: text.trim() === '' }}
      request={adding}
      onClose={onClose}
    >
      <EnvironmentBanner />
      <AlertDialog.Title>Add a marker to {queue.name}</AlertDialog.Title>
      <AlertDialog.Description>
        It is drawn on the charts, for everyone who sees the queue. Nothing in Redis changes.
      </AlertDialog.Description>
      <Field label="What happened">
        <TextInput
          required
          placeholder="Deploy 4f2a9c1"
          maxLength={limits.markerCharacters}
          value={text}
          onChange={setText}
        />
      </Field>
      <Field label={`When (${utc ? 'UTC' : 'local time'}; leave it blank for now)`}>
        <TextInput type="datetime-local" value={time} onChange={setTime} />
      </Field>
      <Checkbox checked={isForAll} onChange={setIsForAll}>
        {user.queues ? 'Add it to all my queues' : 'Add it to every queue'}
      </Checkbox>
    </FormDialog>
  );
}
