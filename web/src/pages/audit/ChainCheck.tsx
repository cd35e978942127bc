import type { Verification } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { Link } from 'wouter';
import { verificationQuery } from '../../api/audit.ts';
import { links } from '../../lib/links.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { TextInput } from '../../ui/Fields.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { SearchProgress } from '../../ui/SearchProgress.tsx';

/** Whether the ledger is as it was written, and a way to hold it against a head kept elsewhere. */
export function ChainCheck() {
  const [typed, setTyped] = useState('');
  const [head, setHead] = useState('');
  const { data, error, refetch } = useQuery(verificationQuery(head));

  const verify = (event: SyntheticEvent) => {
    event.preventDefault();
    if (typed.trim() === head) void refetch();
    setHead(typed.trim());
  };

  return (
    <section className="chain-check" aria-label="Verification">
      <div className="finding" aria-live="polite">
        {error ? (
          <Notice tone="warning">Not verified: {error.message}</Notice>
        ) : (
          <Finding verification={data} hasHead={head !== ''} />
        )}
      </div>
      <form className="cluster" onSubmit={verify}>
        <TextInput
          aria-label="A head to verify against"
          placeholder="A head from the log or an export"
          value={typed}
          onChange={setTyped}
        />
        <button className="button">Verify</button>
      </form>
    </section>
  );
}

function Finding({ verification, hasHead }: { verification?: Verification; hasHead: boolean }) {
  if (!verification || verification.status === 'checking')
    return <SearchProgress progress={verification?.progress ?? 0}>Verifying the ledger</SearchProgress>;

  const { damage, entries, head, checkedAt } = verification;
  if (damage) {
    const id = damage.entry?.id;
    return (
      <Notice tone="danger" action={id && <Link href={links.operation(id)}>Open the entry</Link>}>
        <strong>The ledger is damaged.</strong> {damage.message} Compare it with the log or a backup.
      </Notice>
    );
  }
  return (
    <div className="cluster">
      <ShieldCheck />
      <span>
        <strong>Chain intact</strong>
        {hasHead && ', and it holds that head'}.{' '}
        <span className="muted">
          {formatCount(entries)} {entries === 1 ? 'entry' : 'entries'}, checked <Moment at={checkedAt} />.
        </span>
      </span>
      <CopyButton text={`${head.seq}:${head.hash}`}>Copy head</CopyButton>
    </div>
  );
}
