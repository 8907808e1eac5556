import type { InputHTMLAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Range } from '#client/settings/settings.ts';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

interface TextFieldProps extends FieldProps<string> {
  readonly input?: InputHTMLAttributes<HTMLInputElement>;
}

export function TextField({ label, value, onChange, input }: TextFieldProps): JSX.Element {
  return (
    <label class="text-field">
      <span class="caption">{label}</span>
      <input
        autocomplete="off"
        spellcheck={false}
        {...input}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly options: readonly Value[];
  readonly nameOf: (option: Value) => string;
}

/** Radio buttons drawn as one strip, so the arrow keys work as they do anywhere. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, onChange, disabled, options, nameOf } = props;
  const group = useId();
  // The mark moves only when `value` does, since the room may refuse a choice.
  const choose = (option: Value): void => {
    const radios = document.getElementsByName(group) as NodeListOf<HTMLInputElement>;
    for (const [at, radio] of radios.entries()) radio.checked = options[at] === value;
    onChange(option);
  };
  return (
    <div class="field choice" role="radiogroup" aria-label={label}>
      <span class="field-name">{label}</span>
      <div class="strip">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              disabled={disabled}
              onChange={() => choose(option)}
            />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Toggle({ label, value, onChange, disabled }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <input
        type="checkbox"
        class="toggle"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly range: Range;
  readonly format: (value: number) => string;
  /** For a setting that would move the slider from under the pointer. */
  readonly appliesOnRelease?: boolean;
}

export function Slider({ label, value, onChange, range, format, appliesOnRelease }: SliderProps): JSX.Element {
  const report = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onChange(currentTarget.valueAsNumber);
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <input
        type="range"
        {...range}
        value={value}
        aria-valuetext={format(value)}
        onInput={appliesOnRelease ? undefined : report}
        onChange={report}
      />
      <span class="field-value" aria-hidden>
        {format(value)}
      </span>
    </label>
  );
}
