import * as Context from '@radix-ui/react-context-menu';
import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import './menu.css';

export interface Command {
  label: string;
  run(): unknown;
  disabled?: boolean;
  shortcut?: string;
  /** It cannot be undone, so the finder, where a few letters are enough to reach it, asks first. */
  isFinal?: boolean;
  /** Stands where a shortcut would. */
  note?: string;
}

/** Groups are drawn with a line between them. `false` leaves a command out. */
export type CommandGroups = (Command | false | undefined)[][];

function Commands({
  kit,
  groups,
}: {
  kit: typeof Dropdown | typeof Context;
  groups: CommandGroups;
}): ReactNode {
  const shown = groups
    .map((group) => group.filter((command) => !!command))
    .filter((group) => group.length > 0);
  return shown.map((group, index) => (
    <kit.Group key={index}>
      {group.map(({ label, run, disabled, shortcut, note }) => (
        <kit.Item key={label} className="menu-item" disabled={disabled} onSelect={() => void run()}>
          {label}
          {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
          {note && <small className="muted">{note}</small>}
        </kit.Item>
      ))}
    </kit.Group>
  ));
}

interface MenuProps {
  label: string;
  /** Without one, the menu is only an arrow beside the button before it. */
  icon?: ReactNode;
  className?: string;
  groups: CommandGroups;
  /** Puts the focus where the work goes on, in place of the menu's button. */
  onClosed?(): void;
}

export function Menu({ label, icon, className, groups, onClosed }: MenuProps): ReactNode {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger className={className} title={label}>
        {icon}
        <span className={icon ? 'wide-only' : 'visually-hidden'}>{label}</span>
        <ChevronDown />
      </Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className="menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={
            onClosed &&
            ((event) => {
              event.preventDefault();
              onClosed();
            })
          }
        >
          <Commands kit={Dropdown} groups={groups} />
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

export function ContextMenu({ groups, children }: { groups: CommandGroups; children: ReactNode }): ReactNode {
  return (
    <Context.Root modal={false}>
      <Context.Trigger asChild>{children}</Context.Trigger>
      <Context.Portal>
        <Context.Content className="menu" collisionPadding={8}>
          <Commands kit={Context} groups={groups} />
        </Context.Content>
      </Context.Portal>
    </Context.Root>
  );
}
