import {
  Archive,
  Box,
  Cog,
  File,
  FileText,
  Film,
  Folder,
  FolderOpen,
  Ghost,
  Image,
  Map,
  Music,
  Palette,
  Table2,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileKind } from '../../core/contracts/fileType';
import type { Row } from '../../core/workspace/browsing';

export const KIND_ICONS: Record<FileKind, LucideIcon> = {
  picture: Image,
  sprite: Ghost,
  palette: Palette,
  sound: Music,
  video: Film,
  text: FileText,
  table: Table2,
  model: Box,
  map: Map,
  archive: Archive,
  program: Cog,
  other: File,
};

export function FileIcon({ row: { kind, expanded, damaged } }: { row: Row }): ReactNode {
  if (damaged) return <TriangleAlert className="danger" />;
  const Icon = kind === 'folder' ? (expanded ? FolderOpen : Folder) : KIND_ICONS[kind];
  return <Icon className={kind === 'folder' ? 'folder-icon' : 'muted'} />;
}
