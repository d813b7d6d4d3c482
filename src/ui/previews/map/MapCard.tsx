import type { ReactNode } from 'react';
import type { Doc } from '../../../state/documents';

export default function MapCard({ doc }: { doc: Doc }): ReactNode {
  return doc && null;
}
