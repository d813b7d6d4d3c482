import { useEffect, useState, type DependencyList } from 'react';
import { isTransient } from '../../core/base/httpSource';
import { toProblem, type Problem } from '../../core/base/problems';

export interface Loaded<Value> {
  value?: Value;
  problem?: Problem;
  loading: boolean;
}

/** For a problem that a load ended with, and that may pass: how to load again. */
export const retries = new WeakMap<Problem, () => void>();

/**
 * Loads whenever the `given` inputs change, aborting the load before, so that a late reply never paints.
 * While loading, `value` is still the previous one: check `loading`, or key the component, where that would mislead.
 */
export function useAsync<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  given: DependencyList,
): Loaded<Value> {
  const [attempt, setAttempt] = useState(0);
  const inputs = [...given, attempt];
  const [settled, setSettled] = useState<{ inputs: DependencyList; value?: Value; problem?: Problem }>();
  useEffect(() => {
    const controller = new AbortController();
    const settle = (outcome: { value?: Value; problem?: Problem }): void => {
      if (outcome.problem && isTransient(outcome.problem))
        retries.set(outcome.problem, () => setAttempt(attempt + 1));
      if (!controller.signal.aborted) setSettled({ inputs, ...outcome });
    };
    load(controller.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ problem: toProblem(error) }),
    );
    return () => controller.abort();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what `load` depends on
  }, inputs);
  const loading = !settled || inputs.some((input, index) => !Object.is(input, settled.inputs[index]));
  return { value: settled?.value, problem: loading ? undefined : settled.problem, loading };
}
