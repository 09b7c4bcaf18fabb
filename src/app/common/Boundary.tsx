import { Component } from 'react';
import type { ReactNode } from 'react';
import { reloadIfReplaced } from '../offline/replaced';
import { Button } from './Button';

/** Catches a part of the app that fails to load or to draw. The address still holds the user's work. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  componentDidCatch = reloadIfReplaced;

  render() {
    if (!this.state.error) return this.props.children;
    return (
      <main className="dead">
        <h1>Something went wrong</h1>
        <p role="alert">{String(this.state.error)}</p>
        <p>
          Your work is in the address. <Button label="Reload" onClick={() => location.reload()} />
        </p>
      </main>
    );
  }
}
