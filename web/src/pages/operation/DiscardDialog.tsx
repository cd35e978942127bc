import { AlertDialog } from '@base-ui/react/alert-dialog';
import { type FollowUps, limits, type QueueLabel } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { useMutation } from '@tanstack/react-query';
import { LoaderCircle, Trash2 } from 'lucide-react';
import { type SubmitEvent, useRef, useState } from 'react';
import { discardCopies } from '../../api/operations.ts';
import { chooseInitialFocus } from '../../features/commands/initial-focus.ts';
import { QueueOrigin } from '../../features/queues/QueueSummary.tsx';
import { EnvironmentBanner } from '../../features/session/EnvironmentBanner.tsx';
import { formatBytes } from '../../lib/format.ts';
import { Field, TextInput } from '../../ui/Fields.tsx';
import { Notice } from '../../ui/Notice.tsx';

interface Props {
  operationId: string;
  queue: QueueLabel;
  copies: NonNullable<FollowUps['undo']>;
  onClose: () => void;
}

export function DiscardDialog({ operationId, queue, copies, onClose }: Props) {
  const popup = useRef<HTMLDivElement>(null);
  const [reason, setReason] = useState('');
  const discarding = useMutation({
    mutationFn: () => discardCopies(operationId, { reason: reason.trim() || undefined }),
    onSuccess: onClose,
  });
  const { isPending, error } = discarding;
  const confirm = (event: SubmitEvent) => {
    event.preventDefault();
    if (!isPending) discarding.mutate();
  };

  return (
    <AlertDialog.Root open onOpenChange={() => !isPending && onClose()}>
      <AlertDialog.Portal>
        <AlertDialog.Backdrop className="backdrop" forceRender />
        <AlertDialog.Popup
          className="dialog"
          ref={popup}
          initialFocus={() => chooseInitialFocus(popup.current)}
        >
          <form onSubmit={confirm}>
            <EnvironmentBanner />
            <div>
              <AlertDialog.Title>
                Discard the copies of {plural(copies.count, 'job')} from {queue.name}?
              </AlertDialog.Title>
              <p className="dotted muted">
                <QueueOrigin queue={queue} />
              </p>
            </div>
            <AlertDialog.Description>
              <strong>The jobs can then never be brought back.</strong> This frees {formatBytes(copies.bytes)}{' '}
              for the copies of other deletions. Nothing in Redis changes.
            </AlertDialog.Description>
            <Field label="Reason (optional, kept in the audit log)">
              <TextInput maxLength={limits.reasonCharacters} value={reason} onChange={setReason} />
            </Field>
            <div className="cluster dialog-buttons">
              {error && <Notice tone="danger">{error.message}</Notice>}
              <AlertDialog.Close className="button" disabled={isPending}>
                Cancel
              </AlertDialog.Close>
              <button type="submit" className="button danger" disabled={isPending}>
                {isPending ? <LoaderCircle className="spin" /> : <Trash2 />} Discard copies
              </button>
            </div>
          </form>
        </AlertDialog.Popup>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
