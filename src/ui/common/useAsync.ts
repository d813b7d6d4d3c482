import { useEffect, useState, type DependencyList } from 'react';
import { toProblem, type Problem } from '../../core/base/problems';

export interface Loaded<Value> {
  value?: Value;
  problem?: Problem;
  loading: boolean;
}

/**
 * Loads whenever `inputs` change, aborting the load before, so that a late reply never paints.
 * While loading, `value` is still the previous one: check `loading`, or key the component, where that would mislead.
 */
export function useAsync<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: DependencyList,
): Loaded<Value> {
  const [settled, setSettled] = useState<{ inputs: DependencyList; value?: Value; problem?: Problem }>();
  useEffect(() => {
    const controller = new AbortController();
    const settle = (outcome: { value?: Value; problem?: Problem }): void => {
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
