import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'select'> {
  icon: LucideIcon;
  label: string;
  /** The choice in words, where it is worth the room. */
  shown?: string;
}

/** A real select that takes the room of an icon. */
export function IconSelect({ icon: Icon, label, shown, ...select }: Props): ReactNode {
  return (
    <span className="button quiet icon-select" data-chosen={Boolean(shown)} title={label}>
      <Icon />
      {shown && (
        <span className="clip wide-only" aria-hidden>
          {shown}
        </span>
      )}
      <select aria-label={label} {...select} />
    </span>
  );
}
