import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Placeholder } from './Placeholder.tsx';

/** Catches, above all, a page whose code could not be fetched because the console was upgraded or is down. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Placeholder icon={CircleAlert} title="This page could not be shown">
        <p>The console may have been restarted or upgraded.</p>
        <button className="button" onClick={() => location.reload()}>
          Reload
        </button>
      </Placeholder>
    );
  }
}
