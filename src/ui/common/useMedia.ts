import { useSyncExternalStore } from 'react';

function mediaHook(query: string): () => boolean {
  const media = matchMedia(query);
  function watch(onChange: () => void): () => void {
    media.addEventListener('change', onChange);
    return () => media.removeEventListener('change', onChange);
  }
  return function useMatch() {
    return useSyncExternalStore(watch, () => media.matches);
  };
}

// The style sheets have the same queries. A phone may be held sideways.
export const usePhone = mediaHook('(width < 720px), (height < 480px) and (pointer: coarse)');
export const useTouch = mediaHook('(width < 720px), (pointer: coarse)');

/** The least height of anything that a finger has to hit. */
export const TOUCH_TARGET = 40;

/** The style sheets' `--row`. */
export const useRowHeight = (): number => (useTouch() ? TOUCH_TARGET : 26);
