import { type ComponentProps, useId } from 'react';

export type Choice = readonly [value: string, label: string];

interface SelectProps {
  readonly label: string;
  readonly value: string | number | null | undefined;
  readonly choices: readonly Choice[];
  /** The label of choosing nothing, where that is allowed. */
  readonly none?: string;
  readonly required?: boolean;
  readonly onChange: (value: string) => void;
}

export function Select({ label, value, choices, none, required, onChange }: SelectProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value ?? ''} required={required} onChange={({ target }) => onChange(target.value)}>
        {none && <option value="">{none}</option>}
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Input({ label, ...props }: { label: string } & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} autoComplete="off" spellCheck={false} {...props} />
    </div>
  );
}

export const onSubmit = (action: () => void) => (event: { preventDefault(): void }) => {
  event.preventDefault();
  action();
};
