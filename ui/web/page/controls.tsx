import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { send, version } from "./session.ts";
import type { Choices } from "./view.ts";

interface ButtonProps {
  children: ComponentChildren;
  /** A function, or the name of a command. */
  does: string | (() => void);
  label?: string;
  /** It keeps the focus even so. */
  isOff?: boolean;
  isPressed?: boolean;
  class?: string;
}

export function Button({
  children,
  does,
  label,
  isOff,
  isPressed,
  class: style,
}: ButtonProps): VNode {
  const act = (): void => {
    if (typeof does === "string") {
      send(does);
    } else {
      does();
    }
  };
  return (
    <button
      type="button"
      class={style}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      onClick={isOff ? undefined : act}
    >
      {children}
    </button>
  );
}

interface SelectProps {
  label: string;
  choices: Choices;
  onChoose: (index: number) => void;
  /** Shown while none is chosen. */
  placeholder?: string;
}

export function Select({
  label,
  choices: { labels, current },
  onChoose,
  placeholder = "",
}: SelectProps): VNode {
  const hasChoice = current in labels;
  return (
    <select
      aria-label={label}
      title={label}
      value={hasChoice ? current : ""}
      onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
    >
      {!hasChoice && (
        <option value="" disabled>
          {placeholder}
        </option>
      )}
      {labels.map((text, index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** For onChoose. */
export function sendIndex(name: string): (index: number) => void {
  return (index) => send(name, { index });
}

export function Check({
  label,
  isOn,
  onSwitch,
}: {
  label: string;
  isOn: boolean;
  onSwitch: (on: boolean) => void;
}): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onSwitch(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** Shows the workbench's value, but never under the user's hands, as that value lags behind. */
function useValue<Element extends HTMLInputElement | HTMLTextAreaElement>(
  value: string,
  isHeld: (field: Element) => boolean,
): { current: Element | null } {
  const field = useRef<Element>(null);
  const replies = version.value;
  useLayoutEffect(() => {
    if (field.current && !isHeld(field.current) && field.current.value !== value) {
      field.current.value = value;
    }
  }, [value, replies]);
  return field;
}

function hasKeys(element: Element): boolean {
  return document.hasFocus() && document.activeElement === element;
}

interface FieldProps {
  label: string;
  value: string;
  onEdit: (text: string) => void;
  placeholder?: string;
  class?: string;
  id?: string;
}

/** One line, which counts once it is left or Enter is pressed. */
export function Field({ label, value, onEdit, ...rest }: FieldProps): VNode {
  const isTyped = useRef(false);
  const field = useValue<HTMLInputElement>(value, () => isTyped.current);
  return (
    <input
      {...rest}
      ref={field}
      type="text"
      aria-label={label}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={() => (isTyped.current = true)}
      onBlur={() => (isTyped.current = false)}
      onChange={({ currentTarget }) => {
        isTyped.current = false;
        onEdit(currentTarget.value);
      }}
    />
  );
}

/** It grows with its text, which counts as it is typed: at once, or for code after a pause. */
export function TextArea({
  label,
  value,
  onEdit,
  mistake,
  isCode = false,
  ...rest
}: FieldProps & { mistake?: string; isCode?: boolean }): VNode {
  const field = useValue<HTMLTextAreaElement>(value, hasKeys);
  const pause = useRef<number | undefined>(undefined);
  const mistakeId = useId();
  const finish = (): void => {
    clearTimeout(pause.current);
    pause.current = undefined;
    onEdit(field.current?.value ?? value);
  };
  const fit = (): void => {
    if (field.current) {
      field.current.style.height = "auto";
      field.current.style.height = `${field.current.scrollHeight + 2}px`;
    }
  };
  useLayoutEffect(fit, [value]);
  return (
    <>
      <textarea
        class={isCode ? "code" : ""}
        {...rest}
        ref={field}
        rows={1}
        aria-label={label}
        aria-invalid={mistake !== undefined}
        aria-describedby={mistake && mistakeId}
        spellcheck={!isCode}
        autocapitalize={isCode ? "off" : "sentences"}
        onInput={() => {
          fit();
          clearTimeout(pause.current);
          if (isCode) {
            pause.current = window.setTimeout(finish, 250);
          } else {
            finish();
          }
        }}
        onBlur={() => {
          if (pause.current !== undefined) {
            finish();
          }
        }}
      />
      {mistake && (
        <p id={mistakeId} class="bad">
          {mistake}
        </p>
      )}
    </>
  );
}

interface SliderProps {
  label: string;
  value: number;
  range: [low: number, high: number];
  step: number;
  onSlide: (value: number) => void;
  id?: string;
}

export function Slider({
  label,
  value,
  range: [low, high],
  step,
  onSlide,
  id,
}: SliderProps): VNode {
  const heldUntil = useRef(0);
  const field = useValue<HTMLInputElement>(
    String(value),
    (slider) => slider.matches(":active") || performance.now() < heldUntil.current,
  );
  return (
    <input
      id={id}
      ref={field}
      type="range"
      aria-label={label}
      min={low}
      max={high}
      step={step}
      onInput={({ currentTarget }) => {
        heldUntil.current = performance.now() + 150;
        onSlide(currentTarget.valueAsNumber);
      }}
    />
  );
}

interface DialogProps {
  label: string;
  /** For Escape. The dialog stays until it is no longer rendered. */
  onDismiss: () => void;
  children: ComponentChildren;
  class?: string;
}

export function Dialog({ label, onDismiss, children, class: style }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close(); // That gives the focus back.
  }, []);
  return (
    <dialog
      ref={dialog}
      class={style}
      aria-label={label}
      closedby="none"
      onKeyDown={(event) => {
        if (event.key === "Escape") {
          event.preventDefault();
          onDismiss();
        }
      }}
      onCancel={(event) => event.preventDefault()}
    >
      {children}
    </dialog>
  );
}

/** Asks for one line of text. */
export function Prompt({
  question,
  value = "",
  onEnd,
}: {
  question: string;
  value?: string;
  onEnd: (text: string | null) => void;
}): VNode {
  const field = useRef<HTMLInputElement>(null);
  const cancel = (): void => onEnd(null);
  return (
    <Dialog label={question} onDismiss={cancel}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onEnd(field.current?.value.trim() ?? "");
        }}
      >
        <label class="stacked">
          {question}
          <input
            ref={field}
            type="text"
            defaultValue={value}
            required
            pattern=".*\S.*"
            autocomplete="off"
            autocapitalize="off"
          />
        </label>
        <div class="row end">
          <button class="main">OK</button>
          <Button does={cancel}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}

/** For onMouseDown on what uses the arrows, so that after a click they still step through time. */
export function keepFocusAway(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
}
