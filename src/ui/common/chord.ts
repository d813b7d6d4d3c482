/** Safari gives the key that ends a composition this code, and no other sign. */
const COMPOSING_KEY_CODE = 229;

/** "Ctrl+Shift+F", with Command taken as Ctrl. Empty for a key that belongs to an input method. */
export function chordOf(press: KeyboardEvent | { nativeEvent: KeyboardEvent }): string {
  const event = 'nativeEvent' in press ? press.nativeEvent : press;
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return '';
  const { ctrlKey, metaKey, shiftKey, altKey, key = '', code } = event;
  const control = ctrlKey || metaKey;
  // On a layout without Latin letters, such as the Russian one, a shortcut goes by the key's place.
  const latin = control && /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key) && /^Key(.)$/.exec(code);
  const isCharacter = key.length === 1;
  const name = latin ? latin[1] : isCharacter && control ? key.toUpperCase() : key;
  return [control && 'Ctrl', altKey && 'Alt', shiftKey && (control || !isCharacter) && 'Shift', name]
    .filter(Boolean)
    .join('+');
}
