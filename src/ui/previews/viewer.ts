import type { FileDescription } from '../../workers/workspace/browsing';

export interface ViewerProps {
  file: FileDescription;
}
