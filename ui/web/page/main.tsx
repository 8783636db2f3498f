import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./controls.tsx";
import { Editor } from "./editor.tsx";
import { Experiment } from "./experiment.tsx";
import { Instruments } from "./gauges.tsx";
import { handleKey } from "./keys.ts";
import { Lesson } from "./lesson.tsx";
import { Link, Progress, Question, Trouble } from "./messages.tsx";
import { hasUnsavedWork, openFile, start, trouble, views } from "./session.ts";
import { link } from "./sharing.ts";
import { Stage } from "./stage.tsx";
import { isDeskRefused, isNotebookRefused } from "./storage.ts";
import { Tabs } from "./tabs.tsx";
import { Timeline } from "./timeline.tsx";
import { Toolbar } from "./toolbar.tsx";
import type { Views } from "./view.ts";

function Workbench({ shown }: { shown: Views }): VNode {
  const { step, setup, course, panel, timeline } = shown;
  const [isWelcoming, setIsWelcoming] = useState(true);
  return (
    <>
      <Toolbar views={shown} />
      <main>
        {(isNotebookRefused.value || isDeskRefused.value) && (
          <p class="banner card bad" role="alert">
            This browser will not store your work, so a reload would lose it. Use Hand in, or Save
            recording, before you leave.
          </p>
        )}
        {isWelcoming && !course && (
          <div class="banner card row tight">
            <p>{setup.welcome}</p>
            <Button class="small last" label="Close the welcome" does={() => setIsWelcoming(false)}>
              ✕
            </Button>
          </div>
        )}
        <div class="left">
          {course && <Lesson course={course} />}
          <Stage step={step} setup={setup} hasTask={course !== null} />
        </div>
        {step.feelings && panel && timeline ? (
          <>
            <Instruments feelings={step.feelings} />
            <Tabs panel={panel} course={course} mistakes={setup.mistakes} />
            <Timeline timeline={timeline} views={shown} />
          </>
        ) : (
          <p class="veil">{setup.veil}</p>
        )}
      </main>
      {shown.editor && <Editor editor={shown.editor} course={course} />}
      {shown.experiment && <Experiment experiment={shown.experiment} course={course} />}
      {shown.question && <Question question={shown.question} />}
      {link.value && <Link address={link.value} />}
    </>
  );
}

function Page(): VNode {
  const shown = views.value;
  return (
    <>
      {shown ? <Workbench shown={shown} /> : <p class="veil">Robot Waiter is starting…</p>}
      {!shown?.experiment && <Progress />}
      <Trouble />
    </>
  );
}

addEventListener("keydown", handleKey);
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) {
    event.preventDefault();
  }
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) {
    event.preventDefault();
    void openFile(file);
  }
});
addEventListener("beforeunload", (event) => {
  if (hasUnsavedWork()) {
    event.preventDefault();
  }
});

render(<Page />, document.body);
start().catch((error: unknown) => {
  trouble.value = `Robot Waiter cannot start. The file may be damaged, or the browser older than 2023. ${String(error)}`;
});
