import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "./board.tsx";
import { Check, Select, sendIndex } from "./controls.tsx";
import { notice } from "./session.ts";
import type { Setup, Step } from "./view.ts";

/** The live board. A task takes the place of the description, which may give its answer away. */
export function Stage({
  step,
  setup,
  hasTask,
}: {
  step: Step;
  setup: Setup;
  hasTask: boolean;
}): VNode {
  const [isWatering, setIsWatering] = useState(false);
  const hasHeat = setup.heat.labels.length > 1;
  return (
    <section class="stage" aria-label="The restaurant">
      {!hasTask && <p class="description">{setup.description}</p>}
      <Board
        name="board"
        view={step.board}
        glides={step.glides}
        details={{ with_water: isWatering }}
      />
      <div class="under-board">
        <p>
          <b class="moment">{step.moment}</b>
          <br />
          {step.tally}
        </p>
        <p class="hint">
          <b role="status">{notice.value}</b>
          {notice.value === "" && step.hint}
        </p>
      </div>
      {(hasHeat || isWatering) && (
        <div class="row">
          {hasHeat && <Select label="Heat map" choices={setup.heat} onChoose={sendIndex("heat")} />}
          <Check label="Wet and dry the floor" isOn={isWatering} onSwitch={setIsWatering} />
        </div>
      )}
    </section>
  );
}
