import { useEffect } from 'react';

const hasFocus = (): boolean => document.activeElement !== document.body;

/** Where the work goes on, the best first. What is hidden takes no focus. */
const WORKPLACES = [
  '[role=tree]',
  '[role=tab][aria-selected=true]',
  '.sheet textarea',
  '[tabindex="0"]',
  'input[type=search]',
  '.drop-target',
];

/** Where nothing has the focus, gives it to `wanted`, or else to the view that is on show. */
export function catchFocus(wanted?: HTMLElement | null): void {
  if (!hasFocus()) wanted?.focus();
  for (const selector of WORKPLACES)
    for (const element of document.querySelectorAll<HTMLElement>(`main ${selector}`)) {
      if (hasFocus()) return;
      element.focus({ preventScroll: true });
    }
}

/** Once the page is drawn anew. */
export const catchFocusSoon = (): void => void requestAnimationFrame(() => catchFocus());

/** For a view that takes the place of the panes, and so of whatever had the focus. It passes the focus on as it leaves. */
export function useCaughtFocus(isLoaded: boolean): void {
  useEffect(() => {
    if (isLoaded) catchFocusSoon();
    return catchFocusSoon;
  }, [isLoaded]);
}
