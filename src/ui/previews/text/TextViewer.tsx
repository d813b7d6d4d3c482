import { openSearchPanel } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { t } from '../../../i18n';
import { draftOf, setDraft, stageDraft } from '../../../state/drafts';
import { readers } from '../../../state/readers';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import type { EncodedViewerProps } from '../TextOrTable';
import { editorSetup } from './editorSetup';

const TYPING_PAUSE_MS = 600;

export default function TextViewer({ file, encoding, onEncoding, controls }: EncodedViewerProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const typing = useRef({ strokes: 0, timer: 0 });

  const { value: loaded, problem } = useAsync(
    async (signal) => {
      // Text that was read while some was being typed is out of date.
      const strokes = draftOf(file) ? undefined : typing.current.strokes;
      return { strokes, ...(await readers.call('readText', { ...file, encoding }, { signal })) };
    },
    [file.contentKey, encoding],
  );

  const stage = useEffectEvent(() => {
    clearTimeout(typing.current.timer);
    void stageDraft(file);
  });
  const onTyped = useEffectEvent(({ doc }: EditorState) => {
    const wholeText = (): string => doc.toString();
    setDraft(file, {
      wholeText,
      rewrite: (content) =>
        readers.call('rewriteText', { content, encoding: loaded!.encoding, text: wholeText() }),
    });
    clearTimeout(typing.current.timer);
    typing.current = {
      strokes: typing.current.strokes + 1,
      timer: window.setTimeout(stage, TYPING_PAUSE_MS),
    };
  });

  const show = useEffectEvent(({ text, strokes, encoding: found }: NonNullable<typeof loaded>) => {
    if (!encoding) onEncoding(found);
    if (view.current && (strokes !== typing.current.strokes || view.current.state.doc.toString() === text))
      return;
    const state = EditorState.create({
      doc: draftOf(file)?.wholeText?.() ?? text,
      extensions: [
        editorSetup(file.type, file.editable),
        EditorView.updateListener.of((update) => update.docChanged && onTyped(update.state)),
        EditorView.domEventHandlers({ blur: () => stage() }),
      ],
    });
    if (view.current) view.current.setState(state);
    else view.current = new EditorView({ state, parent: host.current! });
  });
  useEffect(() => loaded && show(loaded), [loaded]);
  useEffect(
    () => () => {
      stage();
      view.current?.destroy();
      view.current = null;
    },
    [],
  );

  return (
    <>
      <div className="bar">
        <button disabled={!loaded} onClick={() => openSearchPanel(view.current!)}>
          <Search />
          {t('text.find')}
        </button>
        <span className="grow clip muted">{t(file.editable ? 'text.editHint' : 'text.readOnly')}</span>
        {controls}
      </div>
      {problem && <HexFallback file={file} problem={problem} />}
      <div ref={host} className="fill" hidden={Boolean(problem)} />
    </>
  );
}
