import type { ChartOptions } from "chart.js";
import type { TargetedPointerEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Legend, Plot, styleOf } from "./chart.tsx";
import { Check, Select, sendIndex, Slider } from "./controls.tsx";
import { Picture, pointOf } from "./picture.tsx";
import { send, version } from "./session.ts";
import type { TimelineView, Views } from "./view.ts";

const spans = new Map([
  ["100 steps", 100],
  ["1,000 steps", 1000],
  ["Whole run", 200_000],
]);

function optionsFor({ steps, values }: TimelineView): ChartOptions<"line"> {
  const ticks = [-values.tick, 0, values.tick].filter((value) => value >= values.low);
  return {
    events: [],
    layout: { padding: { top: 6, right: 4 } },
    elements: { point: { radius: 0 } },
    scales: {
      x: {
        type: "linear",
        min: steps.low,
        max: steps.high,
        grid: { display: false, tickLength: 4 },
        ticks: { stepSize: steps.tick, maxRotation: 0, padding: 0 },
      },
      y: {
        type: "linear",
        min: values.low,
        max: values.high,
        afterBuildTicks: (axis) => (axis.ticks = ticks.map((value) => ({ value }))),
      },
    },
  };
}

function seek(index: number): void {
  send("seek", { index }, "seek");
}

export function Timeline({ timeline, views }: { timeline: TimelineView; views: Views }): VNode {
  const { step, setup, timeline_choices: choices } = views;
  const [plot, setPlot] = useState({ left: 0, top: 0, width: 1, height: 1 });
  const [tipSide, setTipSide] = useState<"left" | "right">();
  const point = (event: TargetedPointerEvent<HTMLDivElement>): void => {
    const share = Math.max(0, Math.min(1, (pointOf(event).x - plot.left) / plot.width));
    const { low, high } = timeline.steps;
    const index = Math.round(low + share * (high - low));
    if (event.buttons === 1) {
      seek(index);
    } else {
      send("point at", { index }, "point at");
    }
    setTipSide(event.buttons === 1 ? undefined : share < 0.5 ? "right" : "left");
  };
  const lines = timeline.lines.map(({ stroke, xs, ys }) => ({
    ...styleOf(stroke),
    data: xs.map((x, index) => ({ x, y: ys[index] ?? 0 })),
  }));
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="card chart">
        <Legend lines={timeline.lines} note={timeline.compared} />
        <div class="layers">
          <Plot
            content={timeline}
            lines={lines}
            options={optionsFor(timeline)}
            plugin={{
              id: "plot",
              afterLayout: ({ chartArea: { left, top, width, height } }) => {
                const area = { left, top, width, height };
                setPlot((before) =>
                  JSON.stringify(before) === JSON.stringify(area) ? before : area,
                );
              },
            }}
          />
          <Picture
            request={{ what: "marks", plot }}
            version={version.value}
            role="img"
            aria-label="Chart of the run"
            onPointerDown={point}
            onPointerMove={point}
            onPointerLeave={() => setTipSide(undefined)}
          />
          {tipSide && <p class={`tip ${tipSide}`}>{timeline.pointed_at}</p>}
        </div>
      </div>
      <p class="aside key">{choices.key}</p>
      <div class="row">
        <Select label="Timeline shows" choices={choices.contents} onChoose={sendIndex("chart")} />
        <Select
          label="Timeline span"
          choices={{
            labels: [...spans.keys()],
            current: [...spans.values()].indexOf(choices.span),
          }}
          onChoose={(index) => send("span", { steps: [...spans.values()][index] })}
        />
        <Check label="Pin" isOn={setup.has_pin} onSwitch={(on) => send("pin", { on })} />
        <Slider
          label="Step on show"
          value={step.cursor}
          range={[0, step.last]}
          step={1}
          onSlide={seek}
        />
      </div>
    </section>
  );
}
