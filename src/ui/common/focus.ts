const hasFocus = (): boolean => document.activeElement !== document.body;

/** Where the work goes on, the best first. What is hidden takes no focus. */
const WORKPLACES = ['[role=tree]', '[role=tab][aria-selected=true]', '.sheet textarea', 'input', 'button'];

/** Where nothing has the focus, gives it to `wanted`, or else to the view that is on show. */
export function catchFocus(wanted?: HTMLElement | null): void {
  if (!hasFocus()) wanted?.focus();
  for (const selector of WORKPLACES)
    for (const element of document.querySelectorAll<HTMLElement>(`main ${selector}`)) {
      if (hasFocus()) return;
      element.focus({ preventScroll: true });
    }
}
