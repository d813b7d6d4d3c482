/** Over plain http, this is the only way. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData!.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('copy', fill, true);
  const copied = document.execCommand('copy');
  removeEventListener('copy', fill, true);
  return copied;
}

/**
 * Says whether the browser allowed it. Safari does only during the click or the key press,
 * so call this at once, with the promise of a text that is still being made.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  if (typeof ClipboardItem === 'undefined') return copyByCommand(await text);
  const blob = Promise.resolve(text).then((made) => new Blob([made], { type: 'text/plain' }));
  const written = navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]).then(
    () => true,
    () => false,
  );
  await blob;
  return written;
}
