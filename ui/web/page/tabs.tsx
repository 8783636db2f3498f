import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Blocks } from "./blocks.tsx";
import { Button, keepFocusAway } from "./controls.tsx";
import { Mind } from "./mind.tsx";
import { Picture, pointOf } from "./picture.tsx";
import { send, version } from "./session.ts";
import { Settings } from "./settings.tsx";
import type { Course, Panel, TeamPanel } from "./view.ts";

function Team({ team }: { team: TeamPanel }): VNode {
  return (
    <>
      <Picture
        class="card likings"
        request={{ what: "likings" }}
        version={version.value}
        role="application"
        tabIndex={0}
        aria-label="Who likes whom"
        aria-description={`${team.reading}. Up and Down pick an arrow.`}
        onClick={(event) => send("pick liking", pointOf(event))}
        onKeyDown={(event) => {
          if (event.key === "ArrowUp" || event.key === "ArrowDown") {
            event.preventDefault();
            send("pick liking", { backward: event.key === "ArrowUp" });
          }
        }}
      />
      <p>
        {team.summary} {team.is_picked && <Button does="all likings">Show all</Button>}
      </p>
      <div class="card events">
        {team.events.map((text, index) => (
          <Button
            key={index}
            isPressed={index === team.current}
            does={() => send("liking event", { index })}
          >
            {text}
          </Button>
        ))}
      </div>
    </>
  );
}

function Content({ panel }: { panel: Panel }): VNode {
  switch (panel.tab) {
    case "Now":
      return (
        <div class="now">
          <Blocks blocks={panel.blocks} />
        </div>
      );
    case "Why":
      return (
        <>
          <Blocks blocks={panel.brief} />
          <details id="working">
            <summary>Show the working</summary>
            <Blocks blocks={panel.working} />
          </details>
          <Blocks blocks={panel.memories} />
        </>
      );
    case "PAD":
      return (
        <>
          <Picture
            class="card plane"
            request={{ what: "pad" }}
            version={version.value}
            role="img"
            aria-label={`PAD plane: ${panel.reading}`}
          />
          <p>{panel.key}</p>
        </>
      );
    case "Settings":
      return <Settings panel={panel} />;
    case "Mind":
      return <Mind mind={panel} />;
    case "Team":
      return <Team team={panel} />;
  }
}

/** A new task scrolls its part into view. Each part has its name in lessons as its id. */
export function Tabs({
  panel,
  course,
  mistakes,
}: {
  panel: Panel;
  course: Course | null;
  mistakes: string;
}): VNode {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const part = course?.task?.focus ? document.getElementById(course.task.focus) : null;
    if (part instanceof HTMLDetailsElement) {
      part.open = true;
    }
    const top = (element: Element | null): number => element?.getBoundingClientRect().top ?? 0;
    const roomForLabel = 40;
    page.current?.scrollBy(0, part ? top(part) - top(page.current) - roomForLabel : -1e6);
  }, [course?.turn, panel.tab]);

  const turn = (event: KeyboardEvent & { currentTarget: Element }): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = event.currentTarget.children[panel.tabs.indexOf(panel.tab) + (by ?? 0)];
    if (by) {
      event.preventDefault();
      if (next instanceof HTMLElement) {
        next.focus();
        next.click();
      }
    }
  };
  return (
    <section class="tabs" aria-label="Panels">
      <div role="tablist" aria-label="Panels" onKeyDown={turn} onMouseDown={keepFocusAway}>
        {panel.tabs.map((tab) => (
          <button
            key={tab}
            role="tab"
            aria-selected={tab === panel.tab}
            tabIndex={tab === panel.tab ? 0 : -1}
            onClick={() => send("tab", { text: tab })}
          >
            {tab}
          </button>
        ))}
      </div>
      <div ref={page} role="tabpanel" aria-label={panel.tab} tabIndex={0}>
        <Content panel={panel} />
      </div>
      {mistakes && <p class="bad">{mistakes}</p>}
    </section>
  );
}
