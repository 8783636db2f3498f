import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Select, sendIndex } from "./controls.tsx";
import { openFile, send, speed } from "./session.ts";
import { isDark } from "./theme.ts";
import type { Views } from "./view.ts";

const speeds = [1, 2, 3, 5, 10, 20, 60];

/** On a phone it is in the menu, and else on the toolbar. */
function Speed(): VNode {
  const labels = speeds.map((steps) => `${steps} step${steps === 1 ? "" : "s"}/s`);
  return (
    <Select
      label="Speed"
      choices={{ labels, current: speeds.indexOf(speed.value) }}
      onChoose={(index) => (speed.value = speeds[index] ?? 1)}
    />
  );
}

function About({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog label="About" onDismiss={onClose}>
      <h2>Robot Waiter</h2>
      <p>
        A workbench for computational emotion. This page is one file, and sends nothing anywhere.
        Your answers are kept in this browser alone.
      </p>
      <h3>Keys</h3>
      <p>
        Space starts and pauses. Left and Right go one step back and on, and Home and End to the
        first and the latest. 1 to 8 follow a waiter. Ctrl+Z undoes.
      </p>
      <p>
        Tab reaches the board. There the arrows pick a cell, and Enter adds or removes a block; with
        Shift, water.
      </p>
      <div class="row end">
        <Button class="main" does={onClose}>
          OK
        </Button>
      </div>
      <details>
        <summary>Notices of the libraries in this page</summary>
        <p class="plain notices">{document.getElementById("notices")?.textContent}</p>
      </details>
    </Dialog>
  );
}

function Menu(): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [isAbout, setIsAbout] = useState(false);
  const share = (as: string) => (): void => send("share", { as });
  const close = (): void => {
    if (menu.current?.contains(document.activeElement)) {
      menu.current.querySelector("summary")?.focus();
    }
    menu.current?.removeAttribute("open");
  };
  useEffect(() => {
    addEventListener("click", ({ target }) => {
      if (!(target instanceof Element && target.matches(".menu :is(summary, select)"))) {
        close();
      }
    });
  }, []);
  return (
    <>
      <details
        ref={menu}
        class="menu"
        onKeyDown={({ key }) => {
          if (key === "Escape") {
            close();
          }
        }}
      >
        <summary>Menu</summary>
        <div class="card">
          <Speed />
          <Button does={() => picker.current?.click()}>Open…</Button>
          <Button does="save run">Save recording</Button>
          <Button does="save mind">Save mind</Button>
          <Button does="export trace">Export trace</Button>
          <hr />
          <Button does={share("page")}>Save as a page</Button>
          <Button does={share("run")}>Copy link to this run</Button>
          <Button does={share("mind")}>Copy link to this mind</Button>
          <hr />
          <Button does="edit room">Edit scenario…</Button>
          <Button does="experiment">New experiment…</Button>
          <hr />
          <Button does={() => (isDark.value = !isDark.value)}>
            {isDark.value ? "Light colours" : "Dark colours"}
          </Button>
          <Button does={() => setIsAbout(true)}>Keys and notices</Button>
        </div>
      </details>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) {
            void openFile(file).then(() => (currentTarget.value = ""));
          }
        }}
      />
      {isAbout && <About onClose={() => setIsAbout(false)} />}
    </>
  );
}

export function Toolbar({ views: { step, setup, course } }: { views: Views }): VNode {
  return (
    <header>
      <h1 class="unseen">Robot Waiter</h1>
      <div class="row transport">
        <Button class="main play" does={() => send("play", { on: !step.is_running })}>
          {step.is_running ? "Pause" : "Start"}
        </Button>
        <Button isOff={step.cursor === 0} does="step back">
          Back
        </Button>
        <Button does="step">Step</Button>
        <Button does="reset">Reset</Button>
        <Button label={`Undo ${setup.undo}`} isOff={!setup.undo} does="undo">
          Undo
        </Button>
        <Button label={`Redo ${setup.redo}`} isOff={!setup.redo} does="redo">
          Redo
        </Button>
      </div>
      <div class="row choices">
        <Select
          label="Scenario"
          placeholder="Hidden"
          choices={setup.scenarios}
          onChoose={sendIndex("scenario")}
        />
        <Select label="Mind" choices={setup.minds} onChoose={sendIndex("mind")} />
        <Speed />
        <Button
          class="last"
          isPressed={course !== null}
          does={() => send("lesson", { act: "toggle" })}
        >
          Lessons
        </Button>
        <Menu />
      </div>
    </header>
  );
}
