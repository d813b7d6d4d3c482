import { useEffect } from 'react';

const EVENTS = ['pointerdown', 'keydown', 'dragenter'];

/** Calls back once, when the user first reaches for the page. */
export function useFirstTouch(onTouch: () => void): void {
  useEffect(() => {
    const listening = new AbortController();
    function touch(): void {
      listening.abort();
      onTouch();
    }
    for (const name of EVENTS) addEventListener(name, touch, { signal: listening.signal });
    return () => listening.abort();
  }, [onTouch]);
}
