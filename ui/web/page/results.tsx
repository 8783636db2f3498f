import type { ChartOptions, Plugin } from "chart.js";
import type { VNode } from "preact";
import { Legend, type Line, Plot, styleOf } from "./chart.tsx";
import { Button, Select, sendIndex } from "./controls.tsx";
import { send } from "./session.ts";
import type { Results } from "./view.ts";

interface Mean {
  x: number;
  y: number;
  margin: number;
}

const intervals: Plugin<"line"> = {
  id: "intervals",
  afterDatasetsDraw({ ctx, data, scales: { x: across, y: up } }) {
    for (const line of data.datasets) {
      ctx.beginPath();
      for (const { x, y, margin } of line.data as Mean[]) {
        const middle = across?.getPixelForValue(x) ?? 0;
        const [low = 0, high = 0] = [y - margin, y + margin].map((end) =>
          up?.getPixelForValue(end),
        );
        ctx.rect(middle - 0.75, high, 1.5, low - high);
        ctx.rect(middle - 5, high - 0.75, 10, 1.5);
        ctx.rect(middle - 5, low - 0.75, 10, 1.5);
      }
      ctx.fillStyle = line.borderColor as string;
      ctx.fill();
    }
  },
};

function showRun(curve: number, point: number): void {
  send("typical run", { curve, point });
}

/** If any value is a word, all are categories: no line joins their points, which stand side by side. */
function plotOf({ lines, across, measures }: Results): {
  lines: Line[];
  options: ChartOptions<"line">;
} {
  const points = lines.flatMap((line) => line.points);
  const values = [...new Set(points.map(({ x }) => x))];
  const areWords = values.some((x) => typeof x === "string");
  const categories = {
    min: -0.5,
    max: values.length - 0.5,
    afterBuildTicks: (axis: { ticks: { value: number }[] }) =>
      (axis.ticks = values.map((_, value) => ({ value }))),
    ticks: { callback: (index: number | string) => values[Number(index)] },
  };
  return {
    lines: lines.map(({ stroke, points: own }, index) => ({
      ...styleOf(stroke),
      showLine: !areWords,
      pointRadius: areWords ? 5 : 3,
      data: own.map(({ x, mean, margin }) => ({
        x: areWords ? values.indexOf(x) + ((index + 0.5) / lines.length - 0.5) / 2 : Number(x),
        y: mean,
        margin,
      })),
    })),
    options: {
      elements: { point: { hitRadius: 14 } },
      onClick: (_, [hit]) => {
        if (hit) {
          showRun(hit.datasetIndex, hit.index);
        }
      },
      scales: {
        x: {
          type: "linear",
          title: { display: true, text: across },
          ...(areWords ? categories : { offset: true }),
        },
        y: {
          type: "linear",
          grace: "4%",
          title: { display: true, text: measures.labels[measures.current] },
          suggestedMin: points.reduce(
            (least, { mean, margin }) => Math.min(least, mean - margin),
            Infinity,
          ),
          suggestedMax: points.reduce(
            (most, { mean, margin }) => Math.max(most, mean + margin),
            -Infinity,
          ),
        },
      },
    },
  };
}

export function ResultsChart({ results }: { results: Results }): VNode {
  return (
    <section class="results" aria-label="Results">
      <div class="row tight">
        Measure{" "}
        <Select label="Measure" choices={results.measures} onChoose={sendIndex("measure")} />
      </div>
      <div class="card chart">
        <p class="key">
          {results.lines.length > 0
            ? `“${results.scenario}”: means over runs, with 95% confidence intervals`
            : "This measure has no values"}
        </p>
        <Legend lines={results.lines} />
        <div class="layers">
          <Plot content={results} plugin={intervals} {...plotOf(results)} />
        </div>
      </div>
      <p role="status">{results.note}</p>
      <details>
        <summary>The numbers</summary>
        <table>
          <thead>
            <tr>
              <th>Line</th>
              <th>{results.across || "Runs"}</th>
              <th>Mean, and its typical run</th>
            </tr>
          </thead>
          <tbody>
            {results.lines.flatMap(({ name, points }, curve) =>
              points.slice(0, 200).map(({ x, reading }, point) => (
                <tr key={`${curve} ${point}`}>
                  <td>{name}</td>
                  <td>{x}</td>
                  <td>
                    <Button does={() => showRun(curve, point)}>{reading}</Button>
                  </td>
                </tr>
              )),
            )}
          </tbody>
        </table>
      </details>
    </section>
  );
}
