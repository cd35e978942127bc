import './menu.css';
import { Menu } from '@base-ui/react/menu';
import { ChevronDown, type LucideIcon } from 'lucide-react';

export interface MenuEntry {
  icon: LucideIcon;
  label: string;
  gist?: string;
  destroys?: boolean;
  disabled?: boolean;
  onChoose: () => void;
}

interface Props {
  label: string;
  entries: MenuEntry[];
  isQuiet?: boolean;
}

/** The rarer verbs, one step away. With none to offer there is no button. */
export function ActionMenu({ label, entries, isQuiet }: Props) {
  if (entries.length === 0) return null;
  return (
    <Menu.Root>
      <Menu.Trigger className={isQuiet ? 'button quiet' : 'button'}>
        {label} <ChevronDown />
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Positioner align="end" sideOffset={6}>
          <Menu.Popup className="menu">
            {entries.map(({ icon: Icon, label, gist, destroys, disabled, onChoose }) => (
              <Menu.Item
                key={label}
                className="menu-item"
                data-harmless={!destroys}
                disabled={disabled}
                onClick={onChoose}
              >
                <Icon /> <b>{label}…</b> {gist && <span className="muted">{gist}</span>}
              </Menu.Item>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}
