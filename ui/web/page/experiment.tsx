import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Select } from "./controls.tsx";
import { Reminder } from "./lesson.tsx";
import { Progress } from "./messages.tsx";
import { ResultsChart } from "./results.tsx";
import { send } from "./session.ts";
import type { Course, ExperimentView } from "./view.ts";

const nothing = "nothing";

interface Axis {
  name: string;
  values: string;
}

/** From NAME=VALUES. */
function axisOf(varied = nothing): Axis {
  const [name = nothing, ...values] = varied.split("=");
  return { name: name.trim(), values: values.join("=") };
}

export function Experiment({
  experiment,
  course,
}: {
  experiment: ExperimentView;
  course: Course | null;
}): VNode {
  const [axes, setAxes] = useState([0, 1].map((index) => axisOf(experiment.varied[index])));
  const [runs, setRuns] = useState(String(experiment.runs));
  const names = [
    ...new Set([nothing, ...Object.keys(experiment.suggestions), ...axes.map(({ name }) => name)]),
  ];
  const conduct = (event: Event): void => {
    event.preventDefault();
    const varied = axes
      .filter(({ name }) => name !== nothing)
      .map(({ name, values }) => `${name}=${values}`);
    send("conduct", { varied, runs });
  };
  return (
    <Dialog class="wide experiment" label="Experiment" onDismiss={() => send("close experiment")}>
      <form class="form" onSubmit={conduct}>
        <div class="row">
          <button class="main">Run</button>
          <Button class="last" does="close experiment">
            Close
          </Button>
        </div>
        <p>
          Runs “{experiment.scenario}” with its present settings and minds, but not your clicks,
          from the same seeds for each value.
        </p>
        {axes.map(({ name, values }, index) => {
          const label = index === 0 ? "Vary" : "And also";
          const choose = (choice: number): void => {
            const chosen = names[choice] ?? nothing;
            setAxes(
              axes.with(index, { name: chosen, values: experiment.suggestions[chosen] ?? "" }),
            );
          };
          return (
            <div key={label} class="stacked">
              <b>{label}</b>
              <Select
                label={label}
                choices={{ labels: names, current: names.indexOf(name) }}
                onChoose={choose}
              />
              <input
                type="text"
                aria-label={`${label}: values`}
                value={values}
                disabled={name === nothing}
                autocapitalize="off"
                onInput={({ currentTarget }) =>
                  setAxes(axes.with(index, { name, values: currentTarget.value }))
                }
              />
            </div>
          );
        })}
        <p class="aside">
          Give a list, such as classic,coper. Or give first:last:step, so that 0:0.4:0.1 goes from 0
          to 0.4 by tenths.
        </p>
        <label class="row">
          Runs of each
          <input
            type="text"
            class="number"
            inputmode="numeric"
            value={runs}
            onInput={({ currentTarget }) => setRuns(currentTarget.value)}
          />
        </label>
        <Reminder course={course} isFor="has_experiment" />
      </form>
      {experiment.chart ? (
        <ResultsChart results={experiment.chart} />
      ) : (
        <p class="veil">Press Run, and the chart will be here.</p>
      )}
      <Progress />
    </Dialog>
  );
}
