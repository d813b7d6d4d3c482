import type { ReactNode } from 'react';
import type { FileDescription } from '../../workers/workspace/browsing';
import { HexView } from '../hex/HexView';

export default function Preview({ file }: { file: FileDescription }): ReactNode {
  return <HexView key={file.contentKey} {...file} />;
}
