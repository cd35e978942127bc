import { Search } from 'lucide-react';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';

export function Field({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

type InputProps = Omit<ComponentProps<'input'>, 'onChange'> & { onChange: (text: string) => void };

/** For names and ids, which a phone must not correct or capitalise. */
export function TextInput({ onChange, ...props }: InputProps) {
  return (
    <input
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      onChange={(event) => onChange(event.target.value)}
      {...props}
    />
  );
}

/** Keeps the text, which the browser would clear, so that `j` and `k` can move through what it found. */
function leaveOnEscape(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Escape') return;
  event.preventDefault();
  event.currentTarget.blur();
}

export function SearchInput(props: InputProps) {
  return (
    <div className="search-input">
      <Search />
      <TextInput type="search" onKeyDown={leaveOnEscape} {...props} />
    </div>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
}

interface ChoiceProps<Value> {
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({ options, value, onChange }: ChoiceProps<Value>) {
  const choose = (option?: Option<Value>) => option && onChange(option.value);
  return (
    <select value={value} onChange={(event) => choose(options[event.target.selectedIndex])}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function Segments<Value extends string>(props: ChoiceProps<Value> & { label: string }) {
  return (
    <fieldset className="segments" aria-label={props.label}>
      {props.options.map(({ value, label }) => (
        <button key={value} aria-pressed={value === props.value} onClick={() => props.onChange(value)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

interface CheckboxProps {
  checked: boolean;
  /** Without it, the box is disabled. */
  onChange: ((checked: boolean) => void) | undefined;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps) {
  return (
    <label className="cluster">
      <input
        type="checkbox"
        checked={checked}
        disabled={!onChange}
        onChange={(event) => onChange?.(event.target.checked)}
      />
      {children}
    </label>
  );
}
