import { send, views } from "./session.ts";

function commandFor(
  { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
  target: Element,
): [string, object?] | undefined {
  if (ctrlKey || metaKey) {
    return key.toLowerCase() === "z" ? [shiftKey ? "redo" : "undo"] : undefined;
  }
  switch (key) {
    case " ":
      return target.matches("button, summary, a")
        ? undefined
        : ["play", { on: !views.value?.step.is_running }];
    case "ArrowRight":
      return ["step"];
    case "ArrowLeft":
      return ["step back"];
    case "Home":
      return ["seek", { index: 0 }];
    case "End":
      return ["seek", { index: views.value?.step.last }];
    default:
      return /^[1-8]$/.test(key) ? ["follow", { index: Number(key) - 1 }] : undefined;
  }
}

/** For keys that nothing with the focus has a use for. */
export function handleKey(event: KeyboardEvent): void {
  const { target } = event;
  if (
    event.defaultPrevented ||
    event.altKey ||
    !(target instanceof Element) ||
    target.matches("input, textarea, select") ||
    document.querySelector("dialog[open]")
  ) {
    return;
  }
  const command = commandFor(event, target);
  if (command) {
    event.preventDefault();
    // A key that is held down must not run ahead of the workbench.
    send(command[0], command[1], event.repeat ? "held key" : "");
  }
}
