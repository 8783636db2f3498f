import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Button } from "./controls.tsx";
import { Picture } from "./picture.tsx";
import { send } from "./session.ts";
import { isDark } from "./theme.ts";
import type { Bar, EmotionRow, Feelings } from "./view.ts";

type Dial = Feelings["dials"][number];

function meter(label: string, { value, number }: Bar): object {
  return {
    role: "meter",
    "aria-label": label,
    "aria-valuemin": -1,
    "aria-valuemax": 1,
    "aria-valuenow": value,
    "aria-valuetext": number,
  };
}

function nameOf({ label, opposite }: Dial): string {
  return `${label} or ${opposite.toLowerCase()}`;
}

/** It grows from the middle. */
function Track({ bar: { value, color } }: { bar: Bar }): VNode {
  const background = color || `var(--${value < 0 ? "bad" : "good"})`;
  return (
    <span class="track signed">
      <span
        style={{
          left: `${50 + 50 * Math.min(0, value)}%`,
          width: `${50 * Math.abs(value)}%`,
          background,
        }}
      />
    </span>
  );
}

export function SignedBar({ bar }: { bar: Bar }): VNode {
  return (
    <div class="card bar" {...meter(bar.label, bar)}>
      <span>{bar.label}</span>
      <Track bar={bar} />
      <b>{bar.number}</b>
    </div>
  );
}

export function EmotionRows({ rows }: { rows: EmotionRow[] }): VNode {
  return (
    <ul class="card emotions">
      {rows.length === 0 && <li class="aside">At rest</li>}
      {rows.map(({ label, intensity, is_pleasant, is_on_the_face }, index) => (
        <li key={index} class="bar" aria-current={is_on_the_face}>
          <span>{label}</span>
          <span class="track">
            <span
              style={{
                width: `${100 * intensity}%`,
                background: `var(--${is_pleasant ? "good" : "bad"})`,
              }}
            />
          </span>
          <span>{intensity.toFixed(2)}</span>
        </li>
      ))}
    </ul>
  );
}

function RoundDial({ dial, index }: { dial: Dial; index: number }): VNode {
  const shown = useRef(dial.value);
  const from = useMemo(() => {
    const before = shown.current;
    shown.current = dial.value;
    return before;
  }, [dial.value]);
  return (
    <Picture
      class="card"
      request={{ what: "dial", index, from }}
      version={dial.color}
      glide={dial.value}
      {...meter(nameOf(dial), dial)}
    />
  );
}

function FlatDial({ dial }: { dial: Dial }): VNode {
  return (
    <div class="card bar flat" {...meter(nameOf(dial), dial)}>
      <span class={dial.value < 0 ? "felt" : "aside"}>{dial.opposite}</span>
      <Track bar={dial} />
      <span class={dial.value > 0 ? "felt" : "aside"}>{dial.label}</span>
      <b>{dial.number}</b>
    </div>
  );
}

function Face({ feelings, waiter }: { feelings: Feelings; waiter: number }): VNode {
  const version = [feelings.crew[waiter]?.look, feelings.name === "", isDark.value].join();
  return <Picture class="face" request={{ what: "face", index: waiter }} version={version} />;
}

/** In a restaurant the dials are flat, and their room goes to a list of the waiters. */
export function Instruments({ feelings }: { feelings: Feelings }): VNode {
  const { crew, dials, followed } = feelings;
  const hasCrew = crew.length > 1;
  return (
    <section class="instruments" aria-label="Face and dials" tabIndex={0}>
      <div class="portrait">
        <Face feelings={feelings} waiter={followed} />
        <div>
          <b>{feelings.name}</b>
          <h2 class="emotion">{feelings.emotion}</h2>
          <p>{feelings.source}</p>
        </div>
      </div>
      {feelings.mood && <p class={["bad", "", "good"][feelings.mood_sign + 1]}>{feelings.mood}</p>}
      <p class="headline">{feelings.headline}</p>
      <p class="aside">{feelings.about_dials}</p>
      {dials.length > 0 && (
        <div class={hasCrew ? "bars" : "dials"}>
          {dials.map((dial, index) =>
            hasCrew ? (
              <FlatDial key={index} dial={dial} />
            ) : (
              <RoundDial key={index} dial={dial} index={index} />
            ),
          )}
        </div>
      )}
      {feelings.own.length > 0 && <EmotionRows rows={feelings.own} />}
      <p class="aside">{feelings.about_pad}</p>
      <div class="bars">
        {feelings.pad.map((bar) => (
          <SignedBar key={bar.label} bar={bar} />
        ))}
      </div>
      {hasCrew && (
        <div class="card crew">
          {crew.map(({ title, caption, tally }, index) => (
            <Button
              key={index}
              isPressed={index === followed}
              does={() => send("follow", { index })}
            >
              <Face feelings={feelings} waiter={index} />
              <b>{title}</b>
              <small>{tally}</small>
              <span>{caption}</span>
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
