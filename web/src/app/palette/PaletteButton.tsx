import { Command, Search } from 'lucide-react';
import { lazy, startTransition, Suspense, useEffect, useState } from 'react';
import { tinykeys } from 'tinykeys';
import { ErrorBoundary } from '../../ui/ErrorBoundary.tsx';

const load = () => import('./Palette.tsx');
const Palette = lazy(load);

/** What is typed before the palette has loaded would be lost. A failure shows when it is opened. */
const preload = () => void load().catch(() => {});

// Unlike the page's shortcuts it works in a field. A confirmation must be answered first.
const ignore = () => document.querySelector('[role=alertdialog]') !== null;

export function PaletteButton() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const toggle = (event: KeyboardEvent) => {
      event.preventDefault();
      if (!event.repeat) startTransition(() => setOpen((wasOpen) => !wasOpen));
    };
    return tinykeys(
      window,
      { 'Control+k': toggle, 'Meta+k': toggle, '[Control]+[Meta]+(Control|Meta)': preload },
      { ignore, capture: true },
    );
  }, []);

  return (
    <>
      <button
        className="button quiet icon palette-button"
        title="Go to a queue, job or page (Ctrl/Cmd-K)"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => startTransition(() => setOpen(true))}
      >
        <Command className="on-wide" />
        <Search className="on-narrow" />
      </button>
      <Suspense>
        {isOpen && (
          <ErrorBoundary>
            <Palette onClose={() => setOpen(false)} />
          </ErrorBoundary>
        )}
      </Suspense>
    </>
  );
}
