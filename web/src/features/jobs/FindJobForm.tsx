import { type SubmitEvent, useState } from 'react';
import { forgetMatches } from '../../api/find.ts';
import { SearchInput } from '../../ui/Fields.tsx';

export function FindJobForm({ label, onFind }: { label: string; onFind: (id: string) => void }) {
  const [id, setId] = useState('');
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    setId('');
    if (!id.trim()) return;
    forgetMatches();
    onFind(id.trim());
  };
  return (
    <form className="find-job" onSubmit={submit}>
      <SearchInput aria-label={label} placeholder={`${label}…`} value={id} onChange={setId} />
    </form>
  );
}
