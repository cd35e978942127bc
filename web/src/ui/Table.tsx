import type { ReactNode, Ref } from 'react';

export interface Column<Item> {
  /** Also the class of its cells, by which a stylesheet sizes and places them. */
  name: string;
  header: ReactNode;
  cell: (item: Item) => ReactNode;
}

interface Props<Item> {
  label: string;
  className: string;
  columns: readonly Column<Item>[];
  items: readonly Item[];
  getKey: (item: Item, index: number) => string | number;
  /** The items belong to the previous view, and the next ones are on their way. */
  busy?: boolean;
  ref?: Ref<HTMLTableElement>;
}

export function Table<Item>({ label, className, columns, items, getKey, busy, ref }: Props<Item>) {
  return (
    <table className={`table ${className}`} aria-label={label} aria-busy={busy} ref={ref}>
      <thead>
        <tr>
          {columns.map(({ name, header }) => (
            <th key={name} className={name} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item, index) => (
          <tr key={getKey(item, index)} data-item>
            {columns.map(({ name, cell }) => (
              <td key={name} className={name}>
                {cell(item)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One line of a cell, cut to fit, and whole on hover. */
export function Line({ className = '', children }: { className?: string; children: string | null }) {
  if (!children) return null;
  return (
    <div className={`line ${className}`} title={children}>
      {children}
    </div>
  );
}
