import { Info } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { say, t } from '../../../i18n';
import { decodeView } from '../../../state/readers';
import { sendTyping, setTyping, typingOf, useTyping, type Typing } from '../../../state/typing';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import { RefusedTyping } from '../RefusedTyping';
import type { ViewerProps } from '../viewer';
import './card.css';
import { CardRow } from './CardRow';

function valuesOf(typing: Typing | undefined): Record<string, string> {
  const edit = typing?.edit();
  return edit?.kind === 'card' ? edit.values : {};
}

export default function CardViewer({ file, controls }: ViewerProps): ReactNode {
  const { value: card, problem } = useAsync((signal) => decodeView(file, 'card', signal), [file.contentKey]);
  const typing = useTyping((all) => typingOf(file, all));
  const [discarded, setDiscarded] = useState(0);
  // A field that is removed while it has the focus gets no blur event.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the viewer lives for one file
  useEffect(() => () => void sendTyping(file), []);

  if (problem) return <HexFallback file={file} problem={problem} />;
  if (!card) return null;
  const typed = valuesOf(typing);
  function type(key: string, text: string): void {
    const values = { ...valuesOf(typingOf(file)), [key]: text };
    setTyping(file, { edit: () => ({ kind: 'card', values }) });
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
        {card.notes?.map((note, index) => (
          <p key={index} className="row muted">
            <Info />
            <span className="grow">{say(note)}</span>
          </p>
        ))}
        {card.sections.map(({ title, fields }, index) => (
          <fieldset key={index}>
            <legend>{t(title)}</legend>
            {fields.map((field) => (
              <CardRow
                key={field.key}
                field={field}
                isEditable={file.editable}
                typed={typed[field.key]}
                isRefused={field.key in typed && typing?.problem !== undefined}
                onType={(text) => type(field.key, text)}
                onDone={() => void sendTyping(file)}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <RefusedTyping file={file} onDiscard={() => setDiscarded(discarded + 1)} />
    </>
  );
}
