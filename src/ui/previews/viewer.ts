import type { ReactNode } from 'react';
import type { FileDescription } from '../../core/workspace/describing';

export interface ViewerProps {
  file: FileDescription;
  /** For the viewer's bar: the buttons that lead to the file's other views. */
  controls?: ReactNode;
}
