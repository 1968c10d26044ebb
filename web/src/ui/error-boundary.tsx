import { Component, type ReactNode } from 'react';
import { Failure } from './states.tsx';

/** Stands in for a view that cannot be drawn, as when its script has been replaced by a newer release. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override render() {
    if (!this.state.failed) return this.props.children;
    return <Failure error={{ message: 'This view could not be loaded.' }} retry={() => location.reload()} />;
  }
}
