import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { signOut } from '../api/session.ts';
import { useSession } from '../features/session/session.ts';
import { Badge } from '../ui/Badge.tsx';
import { notify } from '../ui/Toasts.tsx';

export function Account() {
  const { user, readOnly, byProxy } = useSession();
  const { mutate } = useMutation({
    mutationFn: signOut,
    onError: (error) => notify('danger', 'You are still signed in', error.message),
  });

  return (
    <>
      <span className="account line" title={`Signed in as ${user.id}`}>
        {user.id}
      </span>
      <Badge tone={readOnly ? 'info' : 'neutral'}>{readOnly ? 'read-only' : user.role}</Badge>
      {user.queues && (
        <span title={`Your role covers only: ${user.queues.join(', ')}`}>
          <Badge tone="info">some queues</Badge>
        </span>
      )}
      {!byProxy && (
        <button className="button quiet icon" title="Sign out" onClick={() => mutate()}>
          <LogOut />
        </button>
      )}
    </>
  );
}
