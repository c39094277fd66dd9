// The types that the page's JSDoc uses. The server's side of them is in requests.py, responses.py and the actions.

// Building elements

type Child = Node | string | false | null | undefined | Child[];
type TagElement<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLDivElement;
/** The element for a selector such as "button.main". A selector with no tag makes a div. */
type ElementFor<Selector> = Selector extends `${infer Tag}.${string}` ? TagElement<Tag> : TagElement<Selector>;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;
/** A value of a select, or a value and its label. */
type Choice = string | [value: string, label: string];

// Problems

interface Place {
  file: string;
  line: number | null;
}

/** Only a problem in a user's files has a code and a place. */
interface Problem extends Partial<Place> {
  severity: "error" | "warning";
  cause: string;
  code?: string;
  hint?: string;
  value?: string;
  suggestions?: string[];
  /** What gets past the problem without an edit: a draft, accepting an outdated cell, or waiving a check. */
  remedy?: "" | "draft" | "accept" | "waive";
  /** The name of the manifesto that has the problem, if a whole pack was asked for. */
  manifesto?: string;
  /** How many problems with this code it stands for, if the page has summarised them. */
  count?: number;
  /** About how many characters too long a text is. */
  excess?: number | null;
  /** The first piece that has the problem, and how many have it. */
  piece?: { part: string; id: string; row: Place | null; count: number } | null;
}

/** Other words for problems, by their code. `any` applies to all codes. Without `place`, no file or line is shown. */
type Wording = Partial<
  Record<string, (problem: Problem & { value: string }) => { cause?: string; hint?: Child; place?: boolean }>
>;

interface Failure {
  problems: Problem[];
  /** Set if a save was refused because the file has changed on disk. */
  changed?: boolean;
}

// Kits and printing

interface KitOption {
  name: string;
  default: string | number | boolean;
  about: string;
  min: number | null;
  max: number | null;
  values: string[];
  text: string;
}

/** What a kit can say about some rows of the table in a file. */
interface RowChoice {
  file: string;
  key: "keep" | "skip" | "header";
  value: string;
}

interface Preset {
  name: string;
  title: string;
  about: string;
  defaults: Record<string, KitOption["default"]>;
  /** The options that cannot be changed in it. */
  fixed: string[];
  parts: string[];
}

interface KitSummary {
  title: string;
  about: string;
  presets: Preset[];
  parts: string[];
  options: KitOption[];
  languages: { code: string; name: string }[];
}

interface Kit extends KitSummary {
  id: string;
  own: boolean;
  folder: string;
}

interface FormatOption {
  name: string;
  label: string;
  help: string;
  default: string | number | boolean;
  /** Of the files that it takes, if it takes a file. */
  suffixes: string[];
}

interface ExportFormat {
  name: string;
  description: string;
  uses_printing_options: boolean;
  builds_editions: boolean;
  options: FormatOption[];
}

interface Overview {
  kits: Kit[];
  initial_kit: string | null;
  paper: string;
  folder: string;
  formats: ExportFormat[];
}

/** What a view is created from. `signal` is aborted when the user leaves the view. */
interface Route {
  overview: Overview;
  kit: Kit | undefined;
  lang: string | undefined;
  preset: string | undefined;
  signal: AbortSignal;
}

interface Face {
  src: string;
  shape: "rectangle" | "round" | "hex" | "hex-flat" | "page";
}

interface PrintFile {
  name: string;
  title: string;
  stock: "card" | "paper" | "film";
  sides: string;
  pages: number;
  sheets: number;
  /** Counted from 1. */
  secret_pages: number[];
}

/** What a printout takes, without its print guide. */
interface Totals {
  sheets: Record<string, number>;
  cuts: number;
  make_minutes: number;
  play_minutes: [least: number, most: number] | null;
}

type Changes = Record<"remove" | "replace" | "add", { name: string; count: number }[]> & { unchanged: number };

interface DownloadRecord {
  id: string;
  time: string;
  version: string | null;
  preset: string | null;
  language: string;
  draft: boolean;
  /** Whether it had only the pieces that had changed. */
  is_update: boolean;
}

interface Printout {
  download: string;
  name: string;
  files: PrintFile[];
  totals: Totals;
  back_offset: Offset;
  changes: Changes | null;
  warnings: Problem[];
  notes: { text: string; choice: RowChoice | null }[];
}

interface Printer {
  paper: string;
  ink: string;
  sides: string;
  booklet: boolean;
  bleed: boolean;
  cutter: string | null;
}

interface KitRequest {
  kit: string;
  preset?: string | null;
  options?: Record<string, string>;
  lang?: string | null;
  ink?: string;
}

interface PrintRequest extends KitRequest, Partial<Printer> {
  only?: string | null;
  since?: string;
  draft?: boolean;
}

type Offset = [right: number, down: number];

// Statistics

interface StatsRequest extends KitRequest {
  paper?: string;
  draw: number | null;
  want: string[];
}

interface StatsTable {
  column: string;
  mean: number | null;
  /** Which pieces the mean leaves out, if any. */
  note: string;
  /** The odds are those of at least one such piece in a draw. */
  rows: [value: string, pieces: number, odds: string][];
}

interface StatsPart {
  part: string;
  title: string;
  pieces: number;
  draw: number;
  tables: StatsTable[];
}

interface StatsOdds {
  title: string;
  parts: string[];
  draw: number;
  want: string[];
  percent: string;
  /** What the kit's check asks, if these odds are a check. */
  limits: string;
  holds: boolean;
  /** Which pieces a comparison leaves out. */
  notes: string[];
}

type Stats = { parts: StatsPart[]; odds: StatsOdds[] };

// Catalogs

interface EntryKey {
  context: string | null;
  source: string;
}

interface CatalogEntry extends EntryKey {
  plural: string;
  texts: string[];
  needs_review: boolean;
  previous_source: string | null;
  notes: string;
  place: string;
  is_secret: boolean;
  is_in_guide: boolean;
}

type KeyPair = [context: string | null, source: string];

interface CatalogEdit extends EntryKey {
  texts: string[];
  /** The translations that the edit replaces. */
  was: string[] | null;
  /** Whether the numbers, signs and stars that differ from the source's are meant. */
  waive?: boolean;
}

interface Catalog {
  lang: string;
  name: string;
  file: string;
  /** It changes with the kit's files other than its catalogs. */
  kit_version: string;
  direction: "ltr" | "rtl";
  /** Example numbers for each plural form. */
  forms: string[];
  entries: CatalogEntry[];
}

interface EditsRequest {
  kit: string;
  lang: string;
  edits: CatalogEdit[];
  piece?: string[] | null;
  reveal?: boolean;
}

// Manifestos

type Point = [x: number, y: number];

interface Stroke {
  points: Point[];
  filled: boolean;
  opaque?: boolean;
}

/** A figure has either one stroke, in `points`, or several. */
interface Figure {
  points?: Point[];
  strokes?: Point[][];
  filled?: boolean;
  opaque?: boolean;
  holes?: Point[][];
}

type Drawing = Figure[];

interface Verdict {
  verdict: "original" | "fake" | "ambiguous";
  reason: string;
}

interface Hints {
  hint: string;
  tip: string;
  spoken: string[];
}

interface PuzzleRequest {
  rule: string;
  world: string;
  seed: number;
  /** Six Originals and then six Fakes. A drawing is empty until it is drawn. */
  twelve: Drawing[];
  /** The indexes of the drawings that must stay. */
  kept: number[];
}

interface Puzzle extends Omit<PuzzleRequest, "kept"> {
  /** It is empty until the puzzle has been drawn. */
  masterpiece: Drawing;
  pairs: [Drawing, Drawing][];
}

/** The rule and the world are as they are typed. The puzzle has those that it was drawn for. */
interface Manifesto extends Hints {
  name: string;
  rule: string;
  world: string;
  /** An empty level or difficulty is estimated. */
  level: string;
  difficulty: string;
  /** The indexes of the pinned drawings, in order. */
  kept: number[];
  puzzle: Puzzle;
}

interface OpenedManifesto {
  manifesto: Omit<Manifesto, "puzzle"> & { puzzle: Puzzle | null };
  /** The version of its pack. */
  version: string;
  /** What stops it from being printed. */
  faults: Problem[];
  /** The id of the change to the pack, if the action made one. */
  edit?: string;
}

interface SavedManifesto extends OpenedManifesto {
  pack: string;
  manifesto: Manifesto;
}

/** What the manifesto view keeps in the browser. Its values are replaced and never changed, so undo can keep them. */
interface ManifestoState {
  manifesto: Manifesto;
  /** The name of the pack, as it is typed. */
  pack: string;
  /** The manifesto as its pack has it, or null if it is in none. */
  saved: SavedManifesto | null;
  /** The groups of fields that were changed both here and in the pack. */
  conflicts: string[];
  /** The rule that the author's own hints were written for. */
  hintedRule: string;
}

interface ManifestoRequest extends Manifesto {
  pack: string;
  replacing: string;
  version: string;
}

/** The hints are those that are printed if the author gives none. */
interface CardPreview extends Hints {
  estimate: { level: string; difficulty: string } | null;
  faces: Face[];
  faults: Problem[];
}

interface PackEntry {
  name: string;
  rule: string;
}

type Packs = Record<string, { manifestos: PackEntry[]; version: string; faults: Problem[] }>;
/** The meaning of each word of the rule language, by the word's class. */
type Vocabulary = Record<string, Record<string, string>>;

// The server's actions

type Action<Request, Result> = { request: Request; result: Result };
/** A draw gives what has changed in the puzzle, or else the verdicts of the kept drawings that contradict the rule. */
type DrawResult = { puzzle?: Partial<Puzzle>; blocking?: Record<number, Verdict> };
/** A file's name, and its content in base64. */
type Upload = { file: string; content: string };
type Empty = Record<never, never>;

interface Actions {
  "row_choices/choose": Action<RowChoice & { kit: string }, { edit: string }>;
  "undoing/restore": Action<{ edit: string; redo: boolean }, Empty>;
  "printing/overview": Action<Empty, Overview>;
  "printing/describe_kit": Action<KitRequest, KitSummary>;
  "printing/cover": Action<KitRequest, { faces: Face[] }>;
  "printing/prepare_kit": Action<PrintRequest, Printout>;
  "earlier_downloads/list_records": Action<KitRequest, { records: DownloadRecord[] }>;
  "earlier_downloads/add_record": Action<KitRequest & { download?: string; upload?: Upload }, { id: string }>;
  "exporting/export_kit": Action<
    PrintRequest & { to: string; format_options: Record<string, string>; format_files: Record<string, Upload> },
    { download: string; name: string; steps: string[]; warnings: Problem[] }
  >;
  "counting/count": Action<StatsRequest, Stats>;
  "counting/charts": Action<StatsRequest, { download: string; name: string }>;
  "printing/calibration_sheet": Action<Partial<Printer>, Printout>;
  "printing/saved_offset": Action<{ sides: string }, { offset: Offset }>;
  "printing/save_offset": Action<{ sides: string; offset: Offset }, { edit: string }>;
  "translating/read_catalog": Action<{ kit: string; lang: string }, Catalog>;
  "translating/preview_edits": Action<EditsRequest, { faces: Face[]; text_area: number[] | null }>;
  "translating/check_edits": Action<
    EditsRequest & { keys: KeyPair[] },
    { faults: (Problem & { key: KeyPair | null })[] }
  >;
  "translating/save_edits": Action<EditsRequest, { saved: Omit<CatalogEdit, "was">[]; conflicts: KeyPair[] }>;
  "composing/words": Action<Empty, { words: Vocabulary }>;
  "composing/draw": Action<PuzzleRequest, DrawResult>;
  "composing/repair": Action<PuzzleRequest, DrawResult>;
  "composing/fresh_drawings": Action<Puzzle, Puzzle>;
  "composing/judge": Action<{ rule: string; strokes: Stroke[] }, Verdict & { ink: Drawing }>;
  "composing/review": Action<PuzzleRequest, { reading: string; verdicts: Verdict[]; rivals: string[]; claim: string }>;
  "composing/read_slip": Action<Upload, { drawing: Drawing }>;
  "composing/blank_sheet": Action<{ paper: string }, { download: string; name: string }>;
  "composing/read_sheet": Action<Upload, { twelve: Drawing[]; rules: string[] }>;
  "packs/list_packs": Action<Empty, { packs: Packs }>;
  "packs/open_manifesto": Action<{ pack: string; name: string }, OpenedManifesto>;
  "packs/bundled_manifesto": Action<{ level: string }, OpenedManifesto>;
  "packs/card": Action<ManifestoRequest, CardPreview>;
  "packs/save": Action<ManifestoRequest, OpenedManifesto>;
  "packs/add_scan": Action<Upload & { pack: string }, OpenedManifesto>;
  "packs/remove": Action<{ pack: string; name: string }, { edit: string }>;
  "packs/print_pack": Action<Printer & { pack: string }, Printout>;
}

/** An action's result or its failure. Only a failure has `problems`. */
type Answer<Name extends keyof Actions> = (Actions[Name]["result"] & { problems?: undefined }) | Failure;

/** An object that is kept in the browser. Call `persist` after changing it. */
type Draft<Fields> = Fields & { persist(): void };
