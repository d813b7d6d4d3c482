import { lazy, type ComponentType, type ReactNode } from 'react';
import { kindOfExtension, type FileKind } from '../../core/assets/fileTypes';
import { HexView } from '../hex/HexView';
import './previews.css';
import type { ViewerProps } from './viewer';

const TextOrTable = lazy(() => import('./TextOrTable'));

const VIEWERS: Partial<Record<FileKind, ComponentType<ViewerProps>>> = {
  picture: lazy(() => import('./picture/PictureViewer')),
  sprite: lazy(() => import('./sprite/SpriteViewer')),
  palette: lazy(() => import('./palette/PaletteViewer')),
  sound: lazy(() => import('./sound/SoundViewer')),
  text: TextOrTable,
  table: TextOrTable,
};

export default function Preview({ file }: ViewerProps): ReactNode {
  const Viewer = VIEWERS[kindOfExtension(file.type)];
  if (!Viewer) return <HexView key={file.contentKey} {...file} />;
  // Text and tables outlive a change of content, since typing into them is one.
  return <Viewer key={Viewer === TextOrTable ? 'editable' : file.contentKey} file={file} />;
}
