// What the workbench sends. The C++ in the folder above makes each of these.

export interface Choices {
  labels: string[];
  /** Past the labels if none is to be shown. */
  current: number;
}

export interface Stroke {
  color: string;
  width: number;
  /** In line widths. */
  dashes: number[];
}

/** From -1 to 1. With no colour, it is red or green by its sign. */
export interface Bar {
  label: string;
  value: number;
  number: string;
  color: string;
}

export interface EmotionRow {
  label: string;
  intensity: number;
  is_pleasant: boolean;
  is_on_the_face: boolean;
}

export type Block =
  | { kind: "heading" | "title" | "lead" | "text" | "aside" | "formula" | "item"; text: string }
  | { kind: "fact"; label: string; help: string; text: string }
  | { kind: "rows"; rows: EmotionRow[] }
  | { kind: "bar"; bar: Bar };

export interface BoardView {
  cell: string;
  rows: number;
  columns: number;
  is_zoomed: boolean;
}

export interface Feelings {
  name: string;
  emotion: string;
  source: string;
  headline: string;
  mood: string;
  mood_sign: number;
  about_dials: string;
  dials: (Bar & { opposite: string })[];
  own: EmotionRow[];
  about_pad: string;
  pad: Bar[];
  crew: { title: string; caption: string; tally: string; look: number }[];
  followed: number;
}

export interface Step {
  cursor: number;
  last: number;
  is_running: boolean;
  ends_round: boolean;
  glides: number;
  moment: string;
  tally: string;
  hint: string;
  board: BoardView;
  feelings: Feelings | null;
}

export interface Setup {
  scenarios: Choices;
  minds: Choices;
  heat: Choices;
  description: string;
  undo: string;
  redo: string;
  mistakes: string;
  has_pin: boolean;
  welcome: string;
  veil: string;
}

export interface Setting {
  name: string;
  label: string;
  help: string;
  allowed: string;
  value: string;
  words: string[];
  range: [number, number] | null;
}

export interface SettingsPanel {
  settings: Setting[];
  seed: string;
  is_seed_fixed: boolean;
  max_steps: string;
  notes: Block[];
}

export interface Variable {
  name: string;
  start: number;
  next: string;
  per_cell?: boolean;
  along_way?: boolean;
  radius?: number;
}

export interface MindPanel {
  form: {
    name: string;
    description: string;
    parameters: Record<string, number>;
    formula: Record<string, string>;
    coping: { when: string; do: string; say?: string }[];
    variables: Variable[];
    emotions: Record<string, { formula: string; say: string }>;
    cost: string;
    built_in_beliefs: boolean;
  };
  /** By JSON pointer into the form. */
  mistakes: Record<string, string>;
  warnings: string[];
  values: string[];
  actions: string[];
  emotions: string[];
  pairs: { key: string; label: string; usual: string }[];
  winner: number | null;
  owner: string;
  is_own: boolean;
  about_rules: string;
  about_variables: string;
  grammar: string;
  names: Block[];
}

export interface TeamPanel {
  reading: string;
  summary: string;
  is_picked: boolean;
  events: string[];
  current: number | null;
}

export type Panel = { tabs: string[] } & (
  | { tab: "Now"; blocks: Block[] }
  | { tab: "Why"; brief: Block[]; working: Block[]; memories: Block[] }
  | { tab: "PAD"; reading: string; key: string }
  | ({ tab: "Settings" } & SettingsPanel)
  | ({ tab: "Mind" } & MindPanel)
  | ({ tab: "Team" } & TeamPanel)
);

export interface Axis {
  low: number;
  high: number;
  tick: number;
}

export interface TimelineView {
  /** One with no name is of the run that is compared. */
  lines: { name: string; stroke: Stroke; xs: number[]; ys: number[] }[];
  steps: Axis;
  values: Axis;
  compared: string;
  pointed_at: string;
}

export interface Scale {
  low_word: string;
  high_word: string;
  low: number;
  own: number;
  model: number | null;
}

export interface Task {
  kind: "text" | "question" | "choice" | "rating" | "challenge";
  text: string;
  focus: string;
  options: { text: string; is_chosen: boolean }[];
  scales: Scale[];
  own_answer: string;
  has_hint: boolean;
  has_answer: boolean;
  has_experiment: boolean;
  may_edit_room: boolean;
}

export interface Course {
  /** Counts the pages that have been turned. */
  turn: number;
  lessons: Choices;
  position: string;
  has_previous: boolean;
  has_next: boolean;
  is_plain: boolean;
  introduction: [aim: string, theory: string, reading: string] | null;
  task: Task | null;
  status: string;
  outlook: "neutral" | "good" | "bad";
  feedback: string;
  student: string;
  failure: string;
}

export interface EditorView {
  name: string;
  board: BoardView;
  tools: string[];
  about_tools: string;
  events: string[];
  verdict: string;
  can_run: boolean;
  can_undo: boolean;
  can_redo: boolean;
}

export interface Results {
  scenario: string;
  measures: Choices;
  across: string;
  lines: {
    name: string;
    stroke: Stroke;
    points: { x: number | string; mean: number; margin: number; reading: string }[];
  }[];
  note: string;
}

export interface ExperimentView {
  scenario: string;
  /** Values to start from, for each setting that can be varied. */
  suggestions: Record<string, string>;
  varied: string[];
  runs: number;
  chart: Results | null;
}

export interface Views {
  step: Step;
  setup: Setup;
  panel: Panel | null;
  timeline: TimelineView | null;
  timeline_choices: { contents: Choices; span: number; key: string };
  course: Course | null;
  editor: EditorView | null;
  experiment: ExperimentView | null;
  question: { text: string; answers: string[] } | null;
  has_unsaved: boolean;
}

export interface Shared {
  as: "page" | "run" | "mind";
  name: string;
  text: string;
}

export interface Reply {
  /** Those that have changed. */
  views: Partial<Views>;
  /** By path. Null takes a file away. */
  stored: Record<string, string | null>;
  downloads: { name: string; text: string }[];
  desk?: string;
  notice?: string;
  shared?: Shared;
}

export type Command = { do: string } & Record<string, unknown>;

export type ToWorker =
  | { kind: "start"; wasm: ArrayBuffer }
  | { kind: "obey"; command: Command; file: Uint8Array | string }
  | { kind: "paint"; request: object };

export type FromWorker =
  | { kind: "reply"; reply: Reply }
  | { kind: "picture"; bitmap: ImageBitmap }
  | { kind: "progress"; label: string; share: number }
  | { kind: "failure"; message: string };
