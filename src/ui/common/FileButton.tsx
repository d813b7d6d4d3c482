import type { ReactNode } from 'react';
import { fromFileList, type PickedFile } from '../../platform/pickedFiles';

interface Props {
  label: string;
  icon: ReactNode;
  className?: string;
  onPick(files: PickedFile[]): unknown;
}

/** A real, labelled file input that looks like a button. */
export function FileButton({ label, icon, className = '', onPick }: Props): ReactNode {
  return (
    <label className={`button ${className}`} title={label}>
      {icon}
      <span className="wide-only">{label}</span>
      <input
        type="file"
        multiple
        className="visually-hidden"
        onChange={({ target }) => {
          onPick(fromFileList(target.files ?? []));
          // Otherwise picking the same file again would be no change.
          target.value = '';
        }}
      />
    </label>
  );
}
