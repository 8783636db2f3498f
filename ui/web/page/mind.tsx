// The mind's editor. Each edit is a JSON Patch on the mind as its file would hold it.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Blocks } from "./blocks.tsx";
import { Button, Check, Field, Prompt, Select, Slider, TextArea } from "./controls.tsx";
import { send } from "./session.ts";
import type { MindPanel, Variable } from "./view.ts";

interface Part {
  mind: MindPanel;
}

type Path = (string | number)[];

function pointer(path: Path): string {
  return path
    .map((part) => "/" + String(part).replaceAll("~", "~0").replaceAll("/", "~1"))
    .join("");
}

/** Adding to an object sets its key, and adding to a list inserts. */
function put(path: Path, content: { value: unknown } | { number: string }): void {
  const key = path.at(-1) === "-" ? "" : pointer(path);
  send("edit mind", { patch: [{ op: "add", path: pointer(path), ...content }] }, key);
}

/** Unlike a typed change, each of these is undone by itself. */
function rearrange(operation: object): void {
  send("edit mind", { patch: [operation], gesture: -Math.floor(performance.now()) });
}

function spaced(name: string): string {
  return name.replaceAll("_", " ");
}

function Expression({
  mind,
  path,
  value,
  label,
  id,
  placeholder,
}: Part & { path: Path; value: string; label: string; id?: string; placeholder?: string }): VNode {
  return (
    <TextArea
      isCode
      id={id}
      label={label}
      value={value}
      placeholder={placeholder}
      mistake={mind.mistakes[pointer(path)]}
      onEdit={(text) => put(path, { value: text })}
    />
  );
}

function Words({
  path,
  value,
  label,
  placeholder = "and say…",
}: {
  path: Path;
  value: string;
  label: string;
  placeholder?: string;
}): VNode {
  return (
    <Field
      label={label}
      value={value}
      placeholder={placeholder}
      onEdit={(text) => put(path, { value: text })}
    />
  );
}

function Amount({ path, value, label }: { path: Path; value: number; label: string }): VNode {
  return (
    <Field
      class="number"
      label={label}
      value={String(value)}
      onEdit={(number) => put(path, { number })}
    />
  );
}

function Remove({ path, name }: { path: Path; name: string }): VNode {
  return (
    <Button
      class="small"
      label={`Remove ${name}`}
      does={() => rearrange({ op: "remove", path: pointer(path) })}
    >
      ✕
    </Button>
  );
}

function Earlier({ list, index, name }: { list: string; index: number; name: string }): VNode {
  const move = { op: "move", from: pointer([list, index]), path: pointer([list, index - 1]) };
  return (
    <Button
      class="small"
      label={`Move ${name} up`}
      isOff={index === 0}
      does={() => rearrange(move)}
    >
      ↑
    </Button>
  );
}

function Heading({
  text,
  id,
  children,
}: {
  text: string;
  id?: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="row section" id={id}>
      <h3>{text}</h3>
      {children}
    </div>
  );
}

function AddNamed({ noun, onAdd }: { noun: string; onAdd: (name: string) => void }): VNode {
  const [isAsking, setIsAsking] = useState(false);
  const end = (name: string | null): void => {
    setIsAsking(false);
    if (name) {
      onAdd(name);
    }
  };
  return (
    <>
      <Button label={`Add a ${noun}`} does={() => setIsAsking(true)}>
        Add
      </Button>
      {isAsking && (
        <Prompt question={`The ${noun}'s name, for use in formulas and rules`} onEnd={end} />
      )}
    </>
  );
}

/** A mind gives no ranges, so a slider reaches the power of ten that holds its value. */
function Parameter({ name, value }: { name: string; value: number }): VNode {
  const [slid, setSlid] = useState<[number, number]>();
  const reach = 10 ** Math.max(0, Math.ceil(Math.log10(Math.abs(value))));
  const range: [number, number] =
    slid && value >= slid[0] && value <= slid[1] ? slid : [value < 0 ? -reach : 0, reach];
  const path = ["parameters", name];
  const slide = (number: number): void => {
    setSlid(range);
    put(path, { value: number });
  };
  return (
    <div class="setting" id={`parameter.${name}`}>
      <code>{name}</code>
      <Slider
        label={`Slider for ${name}`}
        value={value}
        range={range}
        step={range[1] / 100}
        onSlide={slide}
      />
      <Amount label={name} path={path} value={value} />
      <Remove path={path} name={name} />
    </div>
  );
}

function Rules({ mind }: Part): VNode {
  const add = { op: "add", path: "/coping/-", value: { when: "blocked", do: "wait" } };
  return (
    <>
      <Heading text="Coping rules" id="rules">
        <Button label="Add a rule" does={() => rearrange(add)}>
          Add
        </Button>
      </Heading>
      <p class="aside">{mind.about_rules}</p>
      {mind.form.coping.map((rule, index) => {
        const name = `rule ${index + 1}`;
        return (
          <div key={index} class="entry" aria-current={index === mind.winner}>
            <b>
              {index === mind.winner && "▶ "}
              {index + 1}. If
            </b>
            <Expression
              mind={mind}
              path={["coping", index, "when"]}
              value={rule.when}
              label={`Condition of ${name}`}
            />
            <div class="row tight">
              then
              <Select
                label={`Action of ${name}`}
                choices={{
                  labels: mind.actions.map(spaced),
                  current: mind.actions.indexOf(rule.do),
                }}
                onChoose={(action) => put(["coping", index, "do"], { value: mind.actions[action] })}
              />
              <Words
                path={["coping", index, "say"]}
                value={rule.say ?? ""}
                label={`Caption of ${name}`}
              />
              <Earlier list="coping" index={index} name={name} />
              <Remove path={["coping", index]} name={name} />
            </div>
          </div>
        );
      })}
    </>
  );
}

function Formulas({ mind }: Part): VNode {
  return (
    <>
      <Heading text="Formulas" />
      {mind.pairs.map(({ key, label, usual }) => (
        <div key={key} class="entry">
          <div class="row section">
            <span>{label}</span>
            {key in mind.form.formula && (
              <Button
                label={`Restore the built-in formula for ${key}`}
                does={() => rearrange({ op: "remove", path: pointer(["formula", key]) })}
              >
                Restore
              </Button>
            )}
          </div>
          <Expression
            mind={mind}
            id={`formula.${key}`}
            path={["formula", key]}
            value={mind.form.formula[key] ?? usual}
            placeholder={usual}
            label={`Formula for ${key}`}
          />
        </div>
      ))}
    </>
  );
}

function VariableEntry({
  mind,
  variable,
  index,
}: Part & { variable: Variable; index: number }): VNode {
  const { name, start, next, per_cell = false, along_way = false, radius = 0 } = variable;
  const kinds = {
    labels: ["one value", "per cell", "along its way"],
    current: [!per_cell && !along_way, per_cell, along_way].indexOf(true),
  };
  const setKind = (kind: number): void => {
    const value = { name, start, next, per_cell: kind === 1, along_way: kind === 2 };
    rearrange({ op: "replace", path: pointer(["variables", index]), value });
  };
  return (
    <div class="entry">
      <div class="row section">
        <code>{name}</code>
        {mind.values[index] && <span class="aside">now {mind.values[index]}</span>}
        <Earlier list="variables" index={index} name={name} />
        <Remove path={["variables", index]} name={name} />
      </div>
      <Expression
        mind={mind}
        path={["variables", index, "next"]}
        value={next}
        label={`Next value of ${name}`}
      />
      <div class="row tight">
        <Select label={`Kind of ${name}`} choices={kinds} onChoose={setKind} />
        start{" "}
        <Amount label={`Start of ${name}`} path={["variables", index, "start"]} value={start} />
        {per_cell && (
          <>
            radius{" "}
            <Amount
              label={`Radius of ${name}`}
              path={["variables", index, "radius"]}
              value={radius}
            />
          </>
        )}
      </div>
    </div>
  );
}

function OwnEmotions({ mind }: Part): VNode {
  const unused = mind.emotions.filter((emotion) => !(emotion in mind.form.emotions));
  return (
    <>
      <Heading text="Its own emotions">
        <Select
          key={unused.length}
          label="Add an emotion"
          placeholder="Add"
          choices={{ labels: unused.map(spaced), current: -1 }}
          onChoose={(index) =>
            rearrange({ op: "add", path: pointer(["emotions", unused[index] ?? ""]), value: "0" })
          }
        />
      </Heading>
      <Check
        label="Keep the built-in beliefs"
        isOn={mind.form.built_in_beliefs}
        onSwitch={(value) => put(["built_in_beliefs"], { value })}
      />
      {Object.entries(mind.form.emotions).map(([emotion, { formula, say }]) => (
        <div key={emotion} class="entry">
          <div class="row tight">
            <b>{spaced(emotion)}</b>
            <Words
              path={["emotions", emotion, "say"]}
              value={say}
              label={`Caption of ${spaced(emotion)}`}
            />
            <Remove path={["emotions", emotion]} name={`the emotion ${spaced(emotion)}`} />
          </div>
          <Expression
            mind={mind}
            path={["emotions", emotion, "formula"]}
            value={formula}
            label={`Formula for the emotion ${spaced(emotion)}`}
          />
        </div>
      ))}
    </>
  );
}

export function Mind({ mind }: Part): VNode {
  const { form } = mind;
  const parameters = new Map(Object.entries(form.parameters));
  return (
    <>
      <div class="row tight">
        <Words path={["name"]} value={form.name} label="Name of the mind" placeholder="Name" />
        <Button label="Save the mind" does="save mind">
          Save
        </Button>
      </div>
      {mind.owner && (
        <Check
          label={`Only for ${mind.owner}`}
          isOn={mind.is_own}
          onSwitch={(on) => send("own mind", { on })}
        />
      )}
      <TextArea
        label="Description"
        placeholder="Description"
        value={form.description}
        onEdit={(value) => put(["description"], { value })}
      />
      {mind.warnings.map((text) => (
        <p key={text} class="bad">
          {text}
        </p>
      ))}
      <Heading text="Parameters">
        <AddNamed
          noun="parameter"
          onAdd={(name) => put(["parameters", name], { value: parameters.get(name) ?? 0.5 })}
        />
      </Heading>
      {Array.from(parameters, ([name, value]) => (
        <Parameter key={name} name={name} value={value} />
      ))}
      <Rules mind={mind} />
      <Formulas mind={mind} />
      <Heading text="Variables">
        <AddNamed
          noun="variable"
          onAdd={(name) => put(["variables", "-"], { value: { name, next: name } })}
        />
      </Heading>
      <p class="aside">{mind.about_variables}</p>
      {form.variables.map((variable, index) => (
        <VariableEntry key={index} mind={mind} variable={variable} index={index} />
      ))}
      <OwnEmotions mind={mind} />
      <Heading text="Cost of a cell" />
      <Expression
        mind={mind}
        path={["cost"]}
        value={form.cost}
        label="Cost of a cell"
        placeholder="Steps that it would walk to avoid one"
      />
      <Heading text="Names in expressions" />
      <p>{mind.grammar}</p>
      <div class="names">
        <Blocks blocks={mind.names} />
      </div>
    </>
  );
}
