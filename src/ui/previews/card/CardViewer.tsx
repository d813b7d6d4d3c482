import { useEffect, useId, useState, type ReactNode } from 'react';
import type { CardField } from '../../../core/contracts/views/card';
import { t } from '../../../i18n';
import { draftedEditOf, draftFileEdit } from '../../../state/commands';
import { outbox, placeOfFile } from '../../../state/outbox';
import { decodeView } from '../../../state/readers';
import { chordOf } from '../../common/chord';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import { RefusedTyping } from '../RefusedTyping';
import type { ViewerProps } from '../viewer';
import { CardNotes, ReadOnlySection } from './CardSections';
import './card.css';

interface Props {
  field: CardField;
  isEditable: boolean;
  /** What was typed here and is not yet among the pending changes. */
  typed?: string;
  isRefused: boolean;
  onType(text: string): void;
  onDone(): void;
}

function CardRow({ field, isEditable, typed, isRefused, onType, onDone }: Props): ReactNode {
  const id = useId();
  // It stays on show while the field has the focus, since the file is read again in mid-word, and then until the next reading.
  const [last, setLast] = useState<{ text: string; leftAt?: CardField }>();
  const value = typed ?? (last && (last.leftAt ?? field) === field ? last.text : field.value);
  const { input } = field;
  const readOnly = !isEditable || !input;
  const hasLines = input?.kind === 'text' && input.hasLines;
  const Box = hasLines ? 'textarea' : 'input';
  function type(text: string): void {
    setLast({ text });
    onType(text);
  }
  function leave(): void {
    setLast((kept) => kept && { leftAt: field, ...kept });
    onDone();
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
            leave();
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
          onBlur={leave}
          onKeyDown={(event) => {
            if (chordOf(event) === 'Enter' && !hasLines) leave();
          }}
        />
      )}
    </div>
  );
}

function valuesOf(draft: ReturnType<typeof draftedEditOf>): Record<string, string> {
  const edit = draft?.value?.();
  return edit?.kind === 'card' ? edit.values : {};
}

export default function CardViewer({ file, controls }: ViewerProps): ReactNode {
  // A card also shows what other files hold, so it is read again whenever its archive has changed.
  const { value: card, problem } = useAsync((signal) => decodeView(file, 'card', signal), [file]);
  const typing = outbox.useDrafts((drafts) => draftedEditOf(file, drafts));
  const [discarded, setDiscarded] = useState(0);
  // A field that is removed while it has the focus gets no blur event.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the viewer lives for one file
  useEffect(() => () => void outbox.flush(placeOfFile(file)), []);

  if (problem) return <HexFallback file={file} problem={problem} />;
  if (!card) return null;
  const typed = valuesOf(typing);
  function type(key: string, text: string): void {
    const values = { ...valuesOf(draftedEditOf(file)), [key]: text };
    draftFileEdit(file, () => ({ kind: 'card', values }), `${placeOfFile(file)} ${key}`);
  }
  return (
    <>
      <div className="bar">
        <span className="grow muted">
          {card.format} · {t(file.editable ? 'text.editHint' : 'text.readOnly')}
        </span>
        {controls}
      </div>
      <div className="page card" key={discarded}>
        <CardNotes card={card} />
        {card.sections.map((section, index) =>
          !('fields' in section) ? (
            <ReadOnlySection key={index} section={section} />
          ) : (
            <fieldset key={index}>
              {section.title && <legend>{t(section.title)}</legend>}
              {section.fields.map((field) => (
                <CardRow
                  key={field.key}
                  field={field}
                  isEditable={file.editable}
                  typed={typed[field.key]}
                  isRefused={field.key in typed && typing?.problem !== undefined}
                  onType={(text) => type(field.key, text)}
                  onDone={() => void outbox.flush(placeOfFile(file))}
                />
              ))}
            </fieldset>
          ),
        )}
      </div>
      <RefusedTyping file={file} onDiscard={() => setDiscarded(discarded + 1)} />
    </>
  );
}
