import type { Detail } from '@queue-inspector/shared/contracts';
import { useMutation } from '@tanstack/react-query';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { revealJob } from '../../api/jobs.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useSession } from '../session/session.ts';

interface Props {
  queueId: string;
  job: Detail;
  onReveal: (job: Detail) => void;
  /** What the masking means here. */
  children: ReactNode;
}

export function RevealNotice({ queueId, job, onReveal, children }: Props) {
  const isAdmin = useSession().user.role === 'admin';
  const reveal = useMutation({ mutationFn: () => revealJob(queueId, job), onSuccess: onReveal });
  const button = (
    <button type="button" className="button" disabled={reveal.isPending} onClick={() => reveal.mutate()}>
      <Eye /> Reveal
    </button>
  );

  return (
    <Notice tone={reveal.error ? 'danger' : 'neutral'} action={isAdmin && button}>
      {reveal.error?.message ?? (
        <>
          {children} {isAdmin ? 'Revealing them is recorded in the ledger.' : 'An admin can reveal them.'}
        </>
      )}
    </Notice>
  );
}
