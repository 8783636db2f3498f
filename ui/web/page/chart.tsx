import {
  Chart,
  type ChartDataset,
  type ChartOptions,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  PointElement,
} from "chart.js";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isDark, themeColor } from "./theme.ts";
import type { Stroke } from "./view.ts";

Chart.register(LineController, LineElement, PointElement, LinearScale);

export type LineChart = Chart<"line", { x: number; y: number }[]>;
export type Line = ChartDataset<"line", { x: number; y: number }[]>;

export function styleOf({ color, width, dashes }: Stroke): Omit<Line, "data"> {
  return {
    borderColor: color,
    backgroundColor: color,
    borderWidth: width,
    borderDash: dashes.map((dash) => dash * width),
  };
}

interface PlotProps {
  /** It is drawn again when this changes. */
  content: unknown;
  lines: Line[];
  options: ChartOptions<"line">;
  /** That of the first render stays. */
  plugin: Plugin<"line">;
}

function followLookOfPage(): void {
  const { fontFamily: family, fontSize } = getComputedStyle(document.body);
  Object.assign(Chart.defaults.font, { family, size: 0.9 * parseFloat(fontSize) });
  Chart.defaults.color = themeColor("muted");
  Chart.defaults.borderColor = themeColor("line");
}

addEventListener("resize", followLookOfPage);

export function Plot({ content, lines, options, plugin }: PlotProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<LineChart | null>(null);
  useLayoutEffect(followLookOfPage, [isDark.value]);
  useLayoutEffect(() => {
    if (!canvas.current) {
      return;
    }
    const all = {
      animation: false,
      maintainAspectRatio: false,
      parsing: false,
      ...options,
    } as const;
    if (chart.current) {
      chart.current.data.datasets = lines;
      chart.current.options = all;
      chart.current.update();
    } else {
      chart.current = new Chart(canvas.current, {
        type: "line",
        data: { datasets: lines },
        options: all,
        plugins: [plugin],
      });
    }
  }, [content, isDark.value]);
  useLayoutEffect(() => () => chart.current?.destroy(), []);
  return (
    <div class="plot">
      <canvas ref={canvas} aria-hidden />
    </div>
  );
}

export function Legend({
  lines,
  note,
}: {
  lines: { name: string; stroke: Stroke }[];
  note?: string;
}): VNode {
  return (
    <ul class="legend">
      {lines.map(
        ({ name, stroke: { color, dashes } }, index) =>
          name && (
            <li key={index}>
              <svg viewBox="0 -2 14 4" aria-hidden>
                <path
                  d="M0 0h14"
                  stroke={color}
                  stroke-width={1.5}
                  stroke-dasharray={dashes.map((dash) => 1.5 * dash).join(" ")}
                />
              </svg>
              {name}
            </li>
          ),
      )}
      {note && <li class="aside">{note}</li>}
    </ul>
  );
}
