import { openSearchPanel } from '@codemirror/search';
import { EditorState, type StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { say, t } from '../../../i18n';
import { draftedEditOf, draftFileEdit } from '../../../state/commands';
import { outbox, placeOfFile } from '../../../state/outbox';
import { reachGoal, useFindingsIn, useGoal } from '../../../state/problems/problems';
import { decodeView } from '../../../state/readers';
import { useRemembered } from '../../common/place';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import type { EncodedViewerProps } from '../WithEncoding';
import { editorSetup } from './editorSetup';
import { lineMarks, setMarks } from './lineMarks';

export default function TextViewer({
  file,
  encoding,
  onEncoding,
  controls,
  encodingChoice,
}: EncodedViewerProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const strokeCount = useRef(0);
  // The editor only estimates the height of lines that it has not drawn, so its place is a line, not pixels.
  const [place] = useRemembered('editor', new Map<'scrolling', StateEffect<unknown>>());

  const { value: loaded, problem } = useAsync(
    async (signal) => {
      // Text that was read while some was being typed is out of date.
      const strokes = draftedEditOf(file) ? undefined : strokeCount.current;
      return { strokes, ...(await decodeView(file, 'text', signal, { encoding })) };
    },
    [file.contentKey, encoding],
  );

  const stage = useEffectEvent(() => void outbox.flush(placeOfFile(file)));

  const onTyped = useEffectEvent(({ doc }: EditorState) => {
    strokeCount.current++;
    draftFileEdit(file, () => ({ kind: 'text', text: doc.toString() }), placeOfFile(file), {
      encoding: loaded!.encoding,
    });
  });

  const show = useEffectEvent(({ text, strokes, encoding: found }: NonNullable<typeof loaded>) => {
    if (!encoding) onEncoding(found);
    if (view.current && (strokes !== strokeCount.current || view.current.state.doc.toString() === text))
      return;
    const unsent = draftedEditOf(file)?.value?.();
    const state = EditorState.create({
      doc: unsent?.kind === 'text' ? unsent.text : text,
      extensions: [
        editorSetup(file.type, file.editable),
        lineMarks,
        EditorView.updateListener.of((update) => update.docChanged && onTyped(update.state)),
        EditorView.domEventHandlers({
          blur: () => stage(),
          scroll: (_, editor) => void place.set('scrolling', editor.scrollSnapshot()),
        }),
      ],
    });
    const scrolling = place.get('scrolling');
    if (view.current) view.current.setState(state);
    else view.current = new EditorView({ state, parent: host.current! });
    view.current.dispatch({ effects: scrolling });
  });
  useEffect(() => loaded && show(loaded), [loaded]);

  const [findings, goal] = [useFindingsIn(file), useGoal(file.documentId, file.id)];
  const mark = useEffectEvent(() => {
    const marks = findings.flatMap(({ level, at, problem: found }) =>
      at?.line ? { line: at.line, level, text: say(found) } : [],
    );
    view.current?.dispatch({ effects: setMarks.of(marks) });
  });
  const isLoaded = loaded !== undefined;
  useEffect(() => mark(), [findings, isLoaded]);
  useEffect(() => {
    if (!goal?.line || !isLoaded) return;
    const { doc } = view.current!.state;
    const { from } = doc.line(Math.min(goal.line, doc.lines));
    view.current!.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    view.current!.focus();
    reachGoal();
  }, [goal, isLoaded]);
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
        {encodingChoice}
      </div>
      {problem && <HexFallback file={file} problem={problem} />}
      <div ref={host} data-keeps-place className="fill" hidden={Boolean(problem)} />
    </>
  );
}
