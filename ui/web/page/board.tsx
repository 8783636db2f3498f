import type { TargetedPointerEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, keepFocusAway } from "./controls.tsx";
import { Picture, pointOf } from "./picture.tsx";
import { send, version } from "./session.ts";
import type { BoardView } from "./view.ts";

interface BoardProps {
  /** The name of both the picture and the command. */
  name: "board" | "draft board";
  view: BoardView;
  glides?: number;
  /** They go along with each command. */
  details: Record<string, unknown>;
}

type Pointing = TargetedPointerEvent<HTMLDivElement>;

/** With more rows or columns than this, cells may be too small to hit. */
const mostWithoutZoom = 12;

const keyActs: Record<string, object> = {
  ArrowLeft: { act: "move", x: -1, y: 0 },
  ArrowRight: { act: "move", x: 1, y: 0 },
  ArrowUp: { act: "move", x: 0, y: -1 },
  ArrowDown: { act: "move", x: 0, y: 1 },
  Enter: { act: "enter" },
  "+": { act: "zoom", factor: 2 },
  "=": { act: "zoom", factor: 2 },
  "-": { act: "zoom", factor: 0.5 },
};

/**
 * A mouse draws strokes, and pans with its other buttons. A finger taps, and scrolls the page or
 * pans; but it draws on a draft that is not zoomed.
 */
export function Board({ name, view, glides, details }: BoardProps): VNode {
  const [pointer, setPointer] = useState<{ x: number; y: number }>();
  const [hasKeys, setHasKeys] = useState(false);
  const hold = useRef<{ draws: boolean; x: number; y: number; travel: number } | null>(null);
  const isDraft = name === "draft board";
  const canZoom = Math.max(view.rows, view.columns) > mostWithoutZoom;
  const act = (what: object, shiftKey = false): void => {
    send(name, { ...details, ...what, ...(shiftKey && { with_water: true }) });
  };

  const press = (event: Pointing): void => {
    const draws = event.pointerType === "touch" ? isDraft && !view.is_zoomed : event.button === 0;
    hold.current = { draws, ...pointOf(event), travel: 0 };
    event.currentTarget.setPointerCapture(event.pointerId);
    if (draws) {
      act({ act: "press", ...pointOf(event) }, event.shiftKey);
    }
  };
  const move = (event: Pointing): void => {
    const point = pointOf(event);
    const held = hold.current;
    setPointer(event.pointerType === "touch" ? undefined : point);
    if (held) {
      const by = { x: point.x - held.x, y: point.y - held.y };
      hold.current = { ...held, ...point, travel: held.travel + Math.hypot(by.x, by.y) };
      act(held.draws ? { act: "drag", ...point } : { act: "pan", ...by });
    }
  };
  const release = (event: Pointing): void => {
    if (
      event.pointerType === "touch" &&
      hold.current?.draws === false &&
      hold.current.travel < 12
    ) {
      act({ act: "press", ...pointOf(event) });
    }
    hold.current = null;
  };

  return (
    <div
      class="board"
      style={{ "--shape": Math.max(0.8, Math.min(1.8, view.columns / view.rows)) }}
    >
      <Picture
        request={{ what: name, pointer, has_keys: hasKeys }}
        version={version.value}
        glide={glides}
        class={isDraft || view.is_zoomed ? "takes-touch" : ""}
        role="application"
        tabIndex={0}
        aria-label="Board"
        aria-description="The arrows pick a cell, and Enter changes it."
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => (hold.current = null)}
        onPointerLeave={() => setPointer(undefined)}
        onMouseDown={isDraft ? undefined : keepFocusAway}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => {
          if (canZoom && (event.ctrlKey || view.is_zoomed)) {
            event.preventDefault();
            act({ act: "zoom", factor: event.deltaY < 0 ? 1.25 : 0.8, ...pointOf(event) });
          }
        }}
        onFocus={() => setHasKeys(true)}
        onBlur={() => setHasKeys(false)}
        onKeyDown={(event) => {
          const what = keyActs[event.key];
          if (what && !event.ctrlKey && !event.metaKey && !event.altKey) {
            event.preventDefault();
            act(what, event.shiftKey);
          }
        }}
      />
      <p class="unseen" aria-live="polite">
        {hasKeys && view.cell}
      </p>
      {canZoom && (
        <div class="zoom">
          <Button label="Zoom in" does={() => act({ act: "zoom", factor: 2, to_waiter: true })}>
            +
          </Button>
          <Button
            label="Zoom out"
            isOff={!view.is_zoomed}
            does={() => act({ act: "zoom", factor: 0.5, to_waiter: true })}
          >
            −
          </Button>
        </div>
      )}
    </div>
  );
}
