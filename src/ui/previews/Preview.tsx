import { useMemo, useState, type ComponentType, type ReactNode } from 'react';
import type { ViewKind } from '../../core/contracts/views';
import { fileTypeOf } from '../../core/filetypes/registry';
import { t, type Message } from '../../i18n';
import { useGoal } from '../../state/problems/problems';
import { readers, readingOptions } from '../../state/readers';
import { onDemand } from '../common/onDemand';
import { useRemembered } from '../common/place';
import { useAsync } from '../common/useAsync';
import { HexFallback } from './HexFallback';
import { withEncoding } from './WithEncoding';
import { words as modelWords } from './model/words';
import type { ViewerProps } from './viewer';
import './previews.css';

const NoViewer = onDemand(() => import('./noViewer/NoViewer'));

interface Viewer {
  Component: ComponentType<ViewerProps>;
  /** Of the button that leads to it from another view of the file. */
  label?: Message['key'];
  /** It outlives a change of content, since editing in it is one. */
  followsEdits?: boolean;
}

const VIEWERS: Record<ViewKind, Viewer> = {
  picture: { Component: onDemand(() => import('./picture/PictureViewer')) },
  sprite: { Component: onDemand(() => import('./sprite/SpriteViewer')), followsEdits: true },
  palette: { Component: onDemand(() => import('./palette/PaletteViewer')) },
  model: { Component: onDemand(() => import('./model/ModelViewer')), label: modelWords.asModel },
  sound: { Component: onDemand(() => import('./sound/SoundViewer')) },
  card: { Component: onDemand(() => import('./card/CardViewer')), followsEdits: true },
  text: {
    Component: withEncoding(onDemand(() => import('./text/TextViewer'))),
    label: 'table.asText',
    followsEdits: true,
  },
  table: {
    Component: withEncoding(onDemand(() => import('./table/TableViewer'))),
    label: 'table.asTable',
    followsEdits: true,
  },
};

function ViewsOfFile({ file, views }: ViewerProps & { views: readonly ViewKind[] }): ReactNode {
  const [chosen, setChosen] = useRemembered<string | undefined>('view', undefined);
  const goal = useGoal(file.documentId, file.id);
  const needed = goal && (goal.line ? 'text' : 'table');
  if (needed && needed !== chosen) setChosen(needed);
  const { value: offered, problem } = useAsync(
    async (signal) =>
      views.length > 1 ? readers.call('offeredViews', file, readingOptions(file, signal)) : views,
    [],
  );
  if (problem) return <HexFallback file={file} problem={problem} />;
  if (!offered) return null;
  const view = offered.find((each) => each === chosen) ?? offered[0];
  if (!view) return <NoViewer file={file} />;
  const { Component, followsEdits } = VIEWERS[view];
  const controls = offered.map((other) => {
    const { label } = VIEWERS[other];
    return (
      other !== view &&
      label && (
        <button key={other} onClick={() => setChosen(other)}>
          {t(label)}
        </button>
      )
    );
  });
  return <Component key={followsEdits ? view : file.contentKey} file={file} controls={controls} />;
}

export default function Preview({ file }: ViewerProps): ReactNode {
  // Typing can make a file look like another type, so the type changes only with content that came from elsewhere.
  const [type, setType] = useState(file.type);
  if (type !== file.type && !file.typed) setType(file.type);
  // To a viewer, another object is news of the file.
  const shown = useMemo(() => ({ ...file, type }), [file, type]);
  return <ViewsOfFile key={type} file={shown} views={fileTypeOf(type, file.path)?.views ?? []} />;
}
