import type { ComponentType, ReactNode } from 'react';
import { fail } from '../../core/base/problems';
import { Failure, Guard } from './Guard';
import { useAsync } from './useAsync';
import { words } from './words';

/**
 * A component whose code loads when it is first shown. React's `lazy` would hold it back
 * for 300 ms, and take the whole page down with its unsaved edits if the load failed.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> & { preload(): Promise<void> } {
  let Loaded: ComponentType<Props> | undefined;
  async function preload(): Promise<void> {
    Loaded ??= (await load().catch(() => fail(words.partNotLoaded))).default;
  }
  function OnDemand(props: Props): ReactNode {
    const { problem } = useAsync(preload, []);
    return Loaded ? (
      <Guard>
        <Loaded {...props} />
      </Guard>
    ) : (
      problem && <Failure problem={problem} />
    );
  }
  return Object.assign(OnDemand, { preload });
}
