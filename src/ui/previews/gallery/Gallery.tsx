import type { ReactNode } from 'react';
import type { Doc } from '../../../state/documents';

export default function Gallery({ doc }: { doc: Doc }): ReactNode {
  return doc.name;
}
