import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "./board.tsx";
import { Button, Dialog, Field } from "./controls.tsx";
import { Reminder } from "./lesson.tsx";
import { send } from "./session.ts";
import type { Course, EditorView } from "./view.ts";

function changer(what: string): (text: string) => void {
  return (text) => send("change draft", { what, text });
}

export function Editor({ editor, course }: { editor: EditorView; course: Course | null }): VNode {
  const [tool, setTool] = useState(0);
  const [eventStep, setEventStep] = useState("1");
  return (
    <Dialog class="wide editor" label="Scenario editor" onDismiss={() => send("close draft")}>
      <div class="row">
        <Button class="main" isOff={!editor.can_run} does="run draft">
          Run it
        </Button>
        <Button does={() => send("change draft", { what: "clear" })}>Clear</Button>
        <Button isOff={!editor.can_undo} does="undo draft">
          Undo
        </Button>
        <Button isOff={!editor.can_redo} does="redo draft">
          Redo
        </Button>
        <Button does="save draft">Save</Button>
        <Button class="last" does="close draft">
          Close
        </Button>
      </div>
      <div class="stage">
        <Board name="draft board" view={editor.board} details={{ tool, event_step: eventStep }} />
        <p role="status" class={editor.can_run ? "verdict" : "verdict bad"}>
          {editor.verdict}
        </p>
      </div>
      <div class="form">
        <Reminder course={course} isFor="may_edit_room" />
        <fieldset class="tools">
          <legend>Click or drag to place</legend>
          {editor.tools.map((label, index) => (
            <label key={label} class="check">
              <input
                type="radio"
                name="tool"
                checked={index === tool}
                onChange={() => setTool(index)}
              />
              {label}
            </label>
          ))}
        </fieldset>
        <p class="aside">{editor.about_tools}</p>
        <div class="row">
          Event step
          <input
            type="text"
            class="number"
            inputmode="numeric"
            aria-label="Event step"
            value={eventStep}
            onInput={({ currentTarget }) => setEventStep(currentTarget.value)}
          />
        </div>
        <div class="row">
          <Field
            class="number"
            label="Rows"
            value={String(editor.board.rows)}
            onEdit={changer("rows")}
          />{" "}
          rows,
          <Field
            class="number"
            label="Columns"
            value={String(editor.board.columns)}
            onEdit={changer("columns")}
          />{" "}
          columns
        </div>
        <div class="row tight">
          Name <Field label="Name" value={editor.name} onEdit={changer("name")} />
        </div>
        <h3>Events</h3>
        {editor.events.length === 0 && <p class="aside">None yet.</p>}
        {editor.events.map((text, index) => (
          <div key={index} class="row section">
            <span>{text}</span>
            <Button
              class="small"
              label={`Remove: ${text}`}
              does={() => send("change draft", { what: "event", index })}
            >
              ✕
            </Button>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
