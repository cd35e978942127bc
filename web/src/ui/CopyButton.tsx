import { useMutation } from '@tanstack/react-query';
import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';

const CONFIRM_FOR_MS = 2000;

export function CopyButton({ text, children }: { text: string; children: string }) {
  const copying = useMutation({
    mutationFn: () => copy(text),
    onSuccess: () => void setTimeout(() => copying.reset(), CONFIRM_FOR_MS),
  });
  return (
    <button className="button quiet" aria-live="polite" onClick={() => copying.mutate()}>
      {copying.data ? <Check /> : <Copy />}
      {copying.isSuccess ? (copying.data ? 'Copied' : 'Could not copy') : children}
    </button>
  );
}
