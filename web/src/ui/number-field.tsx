import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

/** A whole number. One that is out of range is brought back into it on leaving the field. */
export function NumberField({ label, value, least, most, onChange }: Props): JSX.Element {
  const settle = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const typed = Number.isNaN(field.valueAsNumber) ? value : Math.round(field.valueAsNumber);
    field.valueAsNumber = Math.min(most, Math.max(least, typed));
    if (field.valueAsNumber !== value) onChange(field.valueAsNumber);
  };
  return (
    <label class="field">
      <span>
        {label}{' '}
        <span class="muted">
          {least}–{most}
        </span>
      </span>
      <input type="number" inputMode="numeric" min={least} max={most} value={value} onChange={settle} />
    </label>
  );
}
