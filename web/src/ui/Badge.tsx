import type { ReactNode } from 'react';

export type Tone = 'danger' | 'warning' | 'info' | 'good' | 'neutral';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}
