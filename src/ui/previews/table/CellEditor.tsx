import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Encoding } from '../../../core/base/text';
import { sendTyping, setTyping } from '../../../state/typing';
import type { ViewerProps } from '../viewer';

interface Props extends ViewerProps {
  cell: { row: number; column: number; encoding: Encoding };
  label: string;
  text: string;
  /** `byKey` says that the grid should take the focus back. */
  onClose(byKey: boolean): void;
}

export function CellEditor({ file, cell, label, text, onClose }: Props): ReactNode {
  // Scrolling away removes the input without a blur.
  const stage = useEffectEvent(() => void sendTyping(file));
  useEffect(() => () => stage(), []);

  async function commit(byKey: boolean): Promise<void> {
    if (await sendTyping(file)) onClose(byKey);
  }
  return (
    <input
      autoFocus
      aria-label={label}
      spellCheck={false}
      defaultValue={text}
      onFocus={({ target }) => target.select()}
      onChange={({ target: { value } }) =>
        setTyping(
          file,
          value === text
            ? undefined
            : {
                options: { encoding: cell.encoding },
                edit: () => ({ kind: 'table', cells: [{ ...cell, text: value }] }),
              },
        )
      }
      onBlur={() => void commit(false)}
      onKeyDown={({ key, nativeEvent }) => {
        if (nativeEvent.isComposing) return;
        if (key === 'Enter') void commit(true);
        if (key !== 'Escape') return;
        setTyping(file, undefined);
        onClose(true);
      }}
    />
  );
}
