import type { VNode } from "preact";
import { Blocks } from "./blocks.tsx";
import { Check, Field, Select, Slider } from "./controls.tsx";
import { send } from "./session.ts";
import type { Setting, SettingsPanel } from "./view.ts";

function setter(name: string): (text: string) => void {
  return (text) => send("setting", { name, text }, name);
}

function Control({ setting: { name, label, value, words, range } }: { setting: Setting }): VNode {
  const set = setter(name);
  if (!range) {
    return (
      <Select
        label={label}
        placeholder="custom"
        choices={{ labels: words, current: words.indexOf(value) }}
        onChoose={(index) => set(words[index] ?? "")}
      />
    );
  }
  return (
    <>
      {range[1] - range[0] <= 2 && words.length === 0 && (
        <Slider
          label={`Slider for ${label}`}
          value={Number(value)}
          range={range}
          step={0.05}
          onSlide={(number) => set(String(number))}
        />
      )}
      <Field
        class="number"
        label={label}
        value={value}
        onEdit={(text) => set(text.trim() || (words[0] ?? ""))}
      />
    </>
  );
}

export function Settings({ panel }: { panel: SettingsPanel }): VNode {
  return (
    <>
      {panel.settings.map((setting) => (
        <div
          key={setting.name}
          id={setting.name}
          class="setting"
          title={`${setting.help} (${setting.name}): ${setting.allowed}`}
        >
          <span>{setting.label}</span>
          <Control setting={setting} />
        </div>
      ))}
      <div class="setting">
        <span>Step limit</span>
        <Field
          class="number"
          label="Step limit"
          value={panel.max_steps}
          onEdit={setter("max_steps")}
        />
      </div>
      <div class="setting">
        <span>Seed</span>
        <Check
          label="Fixed"
          isOn={panel.is_seed_fixed}
          onSwitch={(on) => send("fix seed", { on })}
        />
        <Field class="number" label="Seed" value={panel.seed} onEdit={setter("seed")} />
      </div>
      <Blocks blocks={panel.notes} />
      <details>
        <summary>What they mean</summary>
        <Blocks
          blocks={panel.settings.map(({ label, allowed, help }) => ({
            kind: "fact",
            label,
            help: allowed,
            text: help,
          }))}
        />
      </details>
    </>
  );
}
