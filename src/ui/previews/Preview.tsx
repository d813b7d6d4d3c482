import type { ComponentType, ReactNode } from 'react';
import type { FileKind } from '../../core/contracts/fileType';
import { kindOfExtension } from '../../core/filetypes/registry';
import { onDemand } from '../common/onDemand';
import { HexView } from '../hex/HexView';
import './previews.css';
import type { ViewerProps } from './viewer';


const TextOrTable = onDemand(() => import('./TextOrTable'));

const VIEWERS: Partial<Record<FileKind, ComponentType<ViewerProps>>> = {
  picture: onDemand(() => import('./picture/PictureViewer')),
  sprite: onDemand(() => import('./sprite/SpriteViewer')),
  palette: onDemand(() => import('./palette/PaletteViewer')),
  sound: onDemand(() => import('./sound/SoundViewer')),
  text: TextOrTable,
  table: TextOrTable,
};

export default function Preview({ file }: ViewerProps): ReactNode {
  const Viewer = VIEWERS[kindOfExtension(file.type)];
  if (!Viewer) return <HexView key={file.contentKey} {...file} />;
  // Text and tables outlive a change of content, since typing into them is one.
  return <Viewer key={Viewer === TextOrTable ? 'editable' : file.contentKey} file={file} />;
}
