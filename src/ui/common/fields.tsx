import { useId, type ComponentProps, type ReactNode } from 'react';
import './fields.css';

interface Labelled<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange(value: Value): void;
}

function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children(id: string): ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
      {hint && <small className="muted">{hint}</small>}
    </div>
  );
}

export function TextField({
  label,
  hint,
  onChange,
  ...input
}: Labelled<string> & Omit<ComponentProps<'input'>, 'onChange'>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <input
          id={id}
          spellCheck={false}
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
          {...input}
        />
      )}
    </Field>
  );
}

export function SelectField<Value>({
  label,
  hint,
  value,
  options,
  onChange,
}: Labelled<Value> & { options: [Value, string][] }): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <select
          id={id}
          value={options.findIndex(([option]) => option === value)}
          onChange={({ target }) => onChange(options[target.selectedIndex][0])}
        >
          {options.map(([, name], index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ label, value = false, onChange }: Labelled<boolean | undefined>): ReactNode {
  return (
    <label className="check-field">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
