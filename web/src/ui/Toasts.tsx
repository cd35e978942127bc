import { Toast } from '@base-ui/react/toast';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './Badge.tsx';

const manager = Toast.createToastManager();

/** Good news goes away by itself; anything else stays until it has been dismissed. */
export function notify(tone: Tone, title: string, description?: ReactNode): void {
  manager.add({ type: tone, title, description, timeout: tone === 'good' ? 8000 : 0 });
}

function ToastList() {
  return Toast.useToastManager().toasts.map((toast) => (
    <Toast.Root key={toast.id} toast={toast} className="toast" data-tone={toast.type}>
      <Toast.Title />
      <Toast.Description render={<div />} className="muted" />
      <Toast.Close className="button quiet icon" aria-label="Dismiss" aria-hidden={false}>
        <X />
      </Toast.Close>
    </Toast.Root>
  ));
}

export function Toasts() {
  return (
    <Toast.Provider toastManager={manager}>
      <Toast.Portal>
        <Toast.Viewport className="toasts">
          <ToastList />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  );
}
