import { Component, createContext, useContext, useEffect, type ReactNode } from 'react';
import { toProblem, type Problem } from '../../core/base/problems';
import { ProblemNote } from './ProblemNote';
import { retries } from './useAsync';

/** Takes the failures of parts that have no place of their own to show one. */
export const OnFailure = createContext<((problem: Problem) => void) | undefined>(undefined);

/** Stands where a part of the page could not be loaded or drawn. */
export function Failure({ problem }: { problem: Problem }): ReactNode {
  const onFailure = useContext(OnFailure);
  useEffect(() => onFailure?.(problem), [onFailure, problem]);
  return !onFailure && <ProblemNote problem={problem} />;
}

/** Keeps an error to the part that threw it. React would take the whole page down. */
export class Guard extends Component<{ children: ReactNode }, { problem?: Problem }> {
  override state: { problem?: Problem } = {};

  static getDerivedStateFromError = (error: unknown): { problem: Problem } => ({ problem: toProblem(error) });

  override render(): ReactNode {
    const { problem } = this.state;
    if (!problem) return this.props.children;
    retries.set(problem, () => this.setState({ problem: undefined }));
    return <Failure problem={problem} />;
  }
}
