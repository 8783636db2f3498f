import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Prompt, Select, TextArea } from "./controls.tsx";
import { Prose } from "./prose.tsx";
import { send } from "./session.ts";
import type { Course, Scale, Task } from "./view.ts";

type Act = (act: string, details?: object) => void;

function signed(value: number): string {
  const digits = Math.abs(value).toFixed(2);
  return digits === "0.00" ? digits : (value < 0 ? "−" : "+") + digits;
}

function Comparison({ scale: { low, own }, model }: { scale: Scale; model: number }): VNode {
  const at = (value: number): { left: string } => ({
    left: `${(100 * (value - low)) / (1 - low)}%`,
  });
  return (
    <span class="track compared" aria-hidden>
      <i style={at(own)}>●</i>
      <i class="model" style={at(model)}>
        ◆
      </i>
    </span>
  );
}

function Ratings({ scales, act }: { scales: Scale[]; act: Act }): VNode {
  const [values, setValues] = useState(scales.map(() => 0));
  return (
    <>
      <div class="ratings">
        {scales.map((scale, index) => (
          <div key={index} class="rating">
            <span>{scale.low_word}</span>
            {scale.model === null ? (
              <input
                type="range"
                aria-label={`${scale.low_word} to ${scale.high_word}`}
                min={scale.low}
                max={1}
                step={0.05}
                value={values[index]}
                onInput={({ currentTarget }) =>
                  setValues(values.with(index, currentTarget.valueAsNumber))
                }
              />
            ) : (
              <Comparison scale={scale} model={scale.model} />
            )}
            <span>{scale.high_word}</span>
            <b>
              {scale.model === null
                ? signed(values[index] ?? 0)
                : `● You ${signed(scale.own)}  ◆ Model ${signed(scale.model)}`}
            </b>
          </div>
        ))}
      </div>{" "}
      <Button
        class="main"
        isOff={scales.some(({ model }) => model !== null)}
        does={() => act("rate", { values })}
      >
        Compare with the model
      </Button>
    </>
  );
}

function Work({ course, task, act }: { course: Course; task: Task; act: Act }): VNode {
  return (
    <>
      <Prose text={task.text} isPlain={course.is_plain} />
      {task.options.map(({ text, is_chosen }, index) => (
        <Button
          key={index}
          class="option"
          isPressed={is_chosen}
          does={() => act("choose", { index })}
        >
          <b>{String.fromCharCode(65 + index)}</b> {text}
        </Button>
      ))}
      {task.kind === "rating" && <Ratings scales={task.scales} act={act} />}
      <div aria-live="polite">
        <p class={`verdict ${course.outlook}`}>{course.status}</p>
        <Prose text={course.feedback} isPlain={course.is_plain} />
      </div>
      {task.kind === "question" && (
        <TextArea
          class="answer"
          label="Your answer"
          placeholder="Your answer"
          value={task.own_answer}
          onEdit={(text) => send("lesson", { act: "answer", text, turn: course.turn }, "answer")}
        />
      )}
    </>
  );
}

/** For a dialog that covers the task that it serves. */
export function Reminder({
  course,
  isFor,
}: {
  course: Course | null;
  isFor: "has_experiment" | "may_edit_room";
}): VNode | null {
  return course?.task?.[isFor] ? (
    <div class="formula">
      <Prose text={course.task.text} isPlain={course.is_plain} />
    </div>
  ) : null;
}

const questions = {
  student:
    "Your full name, and your student number if your teacher asks for it. A new name starts afresh, and an earlier one brings its work back.",
  "hand in": "A hand-in needs your full name, and your student number if your teacher asks for it.",
};

export function Lesson({ course }: { course: Course }): VNode {
  const [naming, setNaming] = useState<keyof typeof questions>();
  const { task, introduction, student } = course;
  const act: Act = (what, details) => send("lesson", { act: what, turn: course.turn, ...details });
  const does = (what: string, details?: object) => (): void => act(what, details);
  const endNaming = (text: string | null): void => {
    if (naming && text) {
      act(naming, { text });
    }
    setNaming(undefined);
  };
  return (
    <section class={task ? "lesson card" : "lesson card introduction"} aria-label="Lesson">
      <div class="row tight">
        <Select
          label="Lesson"
          choices={course.lessons}
          onChoose={(index) => act("enter", { index })}
        />
        <span class="position" aria-live="polite">
          {course.position}
        </span>
        <Button label="The task before" isOff={!course.has_previous} does={does("back")}>
          ‹
        </Button>
        <Button class="main" isOff={!course.has_next} does={does("next")}>
          Next ›
        </Button>
        <Button label="Close the lessons" does={does("toggle")}>
          ✕
        </Button>
      </div>
      <div key={course.turn} class="task" role="group" aria-label="The task" tabIndex={0}>
        {task && <Work course={course} task={task} act={act} />}
        {introduction?.map(
          (text, index) =>
            text && (
              <div key={index}>
                <h3>{["Aim", "The idea", "To read"][index]}</h3>
                <Prose text={text} isPlain={course.is_plain} />
              </div>
            ),
        )}
      </div>
      {course.failure && (
        <p class="bad" role="alert">
          Your answers are not being saved, but Hand in can save them elsewhere. {course.failure}
        </p>
      )}
      <div class="row">
        {task?.has_experiment && (
          <Button class="main" does="proposed experiment">
            Experiment…
          </Button>
        )}
        {task?.may_edit_room && (
          <Button class="main" does="edit room">
            Edit scenario…
          </Button>
        )}
        {task?.has_hint && <Button does={does("hint")}>Hint</Button>}
        {task?.has_answer && <Button does={does("show answer")}>Answer</Button>}
        <Button does={does("restart")}>Restart</Button>
        <Button class="student" does={() => setNaming("student")}>
          {student || "Student…"}
        </Button>
        <Button
          does={student ? does("hand in", { text: student }) : (): void => setNaming("hand in")}
        >
          Hand in…
        </Button>
      </div>
      {naming && <Prompt question={questions[naming]} value={student} onEnd={endNaming} />}
    </section>
  );
}
