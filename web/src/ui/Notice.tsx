import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './Badge.tsx';

interface Props {
  tone?: Tone;
  children: ReactNode;
  action?: ReactNode;
}

export function Notice({ tone = 'neutral', children, action }: Props) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      {tone === 'danger' || tone === 'warning' ? <TriangleAlert /> : <Info />}
      <div>{children}</div>
      {action}
    </div>
  );
}
