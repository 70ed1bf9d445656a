import { Component, type ReactNode } from 'react';
import type { Say } from '../../shared/messages/index.ts';
import { ProblemNotice } from '../kit/Feedback.tsx';

/** Keeps a screen that fails to draw from blanking the whole window. */
export class Boundary extends Component<{ say: Say; children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    const problem = { cause: this.props.say('shell.crashed'), remedy: error.message };
    return (
      <div className="p-4">
        <ProblemNotice problem={problem} retry={() => this.setState({ error: undefined })} />
      </div>
    );
  }
}
