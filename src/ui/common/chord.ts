type KeyPress = Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey' | 'key'>;

/** "Ctrl+Shift+F", with Command taken as Ctrl. */
export function chordOf({ ctrlKey, metaKey, shiftKey, altKey, key = '' }: KeyPress): string {
  const control = ctrlKey || metaKey;
  const isCharacter = key.length === 1;
  const name = isCharacter && control ? key.toUpperCase() : key;
  return [control && 'Ctrl', altKey && 'Alt', shiftKey && (control || !isCharacter) && 'Shift', name]
    .filter(Boolean)
    .join('+');
}
