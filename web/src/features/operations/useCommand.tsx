import type { Command, Operation } from '@queue-inspector/shared/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { hasCode } from '../../api/client.ts';
import { previewQuery, submitCommand } from '../../api/operations.ts';
import { links } from '../../ui/links.ts';
import { notify } from '../../ui/Toasts.tsx';
import { actionTraits } from './actions.ts';
import { describeResult, describeSkips, toneOf } from './wording.ts';

// Not `randomUUID`, which browsers withhold from pages served over plain HTTP.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

function announce(operation: Operation): void {
  notify(
    toneOf(operation),
    describeResult(operation),
    <>
      {describeSkips(operation.skips).map((skip) => (
        <p key={skip}>{skip}</p>
      ))}
      <Link href={links.operation(operation.id)}>See the record</Link>
    </>,
  );
}

/** Previews a command and, once confirmed, submits exactly what was previewed. */
export function useCommand(command: Command, onAccepted: () => void) {
  const { target } = actionTraits[command.action];
  const [, navigate] = useLocation();
  const [attempt, setAttempt] = useState(randomKey);
  const preview = useQuery({ ...previewQuery(command), enabled: target !== 'queue' });
  const counted = preview.isSuccess && !preview.isFetching ? preview.data : undefined;
  const before = target === 'counted' ? counted?.before : undefined;

  const submission = useMutation({
    mutationFn: (words: Pick<Command, 'reason' | 'confirm'>) =>
      submitCommand({ ...command, ...words, before, idempotencyKey: `${attempt}-${before ?? 0}` }),
    onSuccess(operation) {
      onAccepted();
      if (operation.status === 'running') return navigate(links.operation(operation.id));
      announce(operation);
      if (operation.action === 'obliterate') navigate(links.overview);
    },
    onError(error) {
      // A command that got no answer may have run. Sent again under the same key, it cannot run twice.
      if (!hasCode(error, 'no_answer')) setAttempt(randomKey());
    },
  });

  return {
    preview: counted,
    ready: target === 'queue' || counted !== undefined,
    submit: submission.mutate,
    submitting: submission.isPending,
    error: submission.error ?? preview.error,
    mustRecount: preview.isError || hasCode(submission.error, 'preview_expired'),
    recount: () => {
      submission.reset();
      void preview.refetch();
    },
  };
}
