import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children: ReactNode;
}

/** Stands where content would be, and says why there is none. */
export function Placeholder({ icon: Icon, title, children }: Props) {
  return (
    <div className="placeholder">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ children }: { children: string }) {
  return (
    <output className="placeholder loading">
      <LoaderCircle className="spin" />
      {children}
    </output>
  );
}
