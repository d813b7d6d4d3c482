import { createContext, useContext, useEffect, useRef, useState, type ReactNode } from 'react';

type Memory = Map<string, unknown>;
type ScrollOffsets = Map<string, { left: number; top: number }>;

/** Of the places that were left longest ago, the memory goes. */
const KEPT_PLACES = 2000;
const memories = new Map<string, Memory>();

export function memoryOf(name: string): Memory {
  const memory = memories.get(name) ?? new Map<string, unknown>();
  memories.delete(name);
  memories.set(name, memory);
  if (memories.size > KEPT_PLACES) memories.delete(memories.keys().next().value!);
  return memory;
}

const PlaceMemory = createContext<Memory | undefined>(undefined);

/** Like `useState`, but the value is still there when the user comes back to the `Place` around it. */
export function useRemembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const memory = useContext(PlaceMemory);
  const [value, setValue] = useState(() => (memory?.has(name) ? (memory.get(name) as Value) : initial));
  useEffect(() => void memory?.set(name, value), [memory, name, value]);
  return [value, setValue];
}

/** Content arrives in steps, so each scroller is moved once it is large enough, unless the user is quicker. */
function keepScrolling(root: HTMLElement, offsets: ScrollOffsets, signal: AbortSignal): void {
  const waiting = new Map(offsets);
  const arrivals = new MutationObserver(restore);
  function restore(): void {
    for (const [className, offset] of waiting) {
      const [element] = root.getElementsByClassName(className);
      if (!element) continue;
      const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
      if (scrollHeight - clientHeight + 1 < offset.top || scrollWidth - clientWidth + 1 < offset.left)
        continue;
      element.scrollTo(offset);
      waiting.delete(className);
    }
    if (waiting.size === 0) arrivals.disconnect();
  }
  function note({ target }: Event): void {
    if ((target as Element).closest('[data-keeps-place]')) return;
    const { classList, scrollLeft: left, scrollTop: top } = target as Element;
    if (classList[0] && !waiting.has(classList[0])) offsets.set(classList[0], { left, top });
  }
  arrivals.observe(root, { subtree: true, childList: true, attributeFilter: ['style'] });
  restore();
  root.addEventListener('scroll', note, { capture: true, signal });
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    root.addEventListener(type, () => waiting.clear(), { capture: true, passive: true, signal });
  signal.addEventListener('abort', () => arrivals.disconnect());
}

/**
 * Remembers under `name` how far everything inside it is scrolled, and the values of `useRemembered`.
 * What is marked `data-keeps-place` sees to its own scrolling.
 */
export function Place({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const memory = memoryOf(name);
  useEffect(() => {
    const leaving = new AbortController();
    if (!memory.has('scrolling')) memory.set('scrolling', new Map());
    keepScrolling(root.current!, memory.get('scrolling') as ScrollOffsets, leaving.signal);
    return () => leaving.abort();
  }, [memory]);
  return (
    <div ref={root} className="fill">
      <PlaceMemory value={memory}>{children}</PlaceMemory>
    </div>
  );
}
