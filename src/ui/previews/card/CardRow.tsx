import { useId, useState, type ReactNode } from 'react';
import type { CardField } from '../../../core/contracts/views/card';
import { t } from '../../../i18n';

interface Props {
  field: CardField;
  isEditable: boolean;
  /** What was typed here and is not yet among the pending changes. */
  typed?: string;
  isRefused: boolean;
  onType(text: string): void;
  onDone(): void;
}

export function CardRow({ field, isEditable, typed, isRefused, onType, onDone }: Props): ReactNode {
  const id = useId();
  // It stays on show from when the edit is accepted until the file has been read again.
  const [last, setLast] = useState<{ field: CardField; text: string }>();
  const value = typed ?? (last?.field === field ? last.text : field.value);
  const { input } = field;
  const readOnly = !isEditable || !input;
  const hasLines = input?.kind === 'text' && input.hasLines;
  const Box = hasLines ? 'textarea' : 'input';
  function type(text: string): void {
    setLast({ field, text });
    onType(text);
  }
  return (
    <div className={hasLines ? 'card-row whole' : 'card-row'}>
      <label htmlFor={id}>{t(field.label, field.labelValues)}</label>
      {input?.kind === 'flag' ? (
        <input
          id={id}
          type="checkbox"
          disabled={readOnly}
          checked={value !== '0'}
          onChange={({ target }) => {
            type(target.checked ? '1' : '0');
            onDone();
          }}
        />
      ) : (
        <Box
          id={id}
          value={value}
          readOnly={readOnly}
          aria-invalid={isRefused}
          inputMode={input?.kind === 'number' && input.min === 0 ? 'numeric' : undefined}
          spellCheck={false}
          autoComplete="off"
          onChange={({ target }) => type(target.value)}
          onBlur={onDone}
          onKeyDown={({ key, nativeEvent }) => {
            if (key === 'Enter' && !hasLines && !nativeEvent.isComposing) onDone();
          }}
        />
      )}
    </div>
  );
}
