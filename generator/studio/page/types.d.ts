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
  /** About how many characters too long a text is. */
  excess?: number | null;
  /** The first piece that has the problem, and how many have it. */
  piece?: { id: string; row: Place | null; count: number } | null;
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

interface Preset {
  name: string;
  title: string;
  about: string;
  defaults: Record<string, KitOption["default"]>;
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

interface ExportFormat {
  name: string;
  description: string;
  options: { name: string; label: string; help: string; default: string | number | boolean }[];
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

interface Printout {
  download: string;
  name: string;
  files: PrintFile[];
  totals: Totals;
  warnings: Problem[];
  notes: string[];
}

interface Printer {
  paper: string;
  ink: string;
  sides: string;
  booklet: boolean;
  bleed: boolean;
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
  draft?: boolean;
}

interface PieceChoice {
  preset: string | null;
  part: string;
  id: string;
  options: Record<string, string>;
  lang: string | null;
}

type Offset = [right: number, down: number];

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
}

interface CatalogEdit extends EntryKey {
  texts: string[];
  /** The translations that the edit replaces. */
  was: string[] | null;
}

interface Catalog {
  lang: string;
  name: string;
  file: string;
  direction: "ltr" | "rtl";
  /** Example numbers for each plural form. */
  forms: string[];
  entries: CatalogEntry[];
}

interface EditsRequest {
  kit: string;
  lang: string;
  edits: CatalogEdit[];
  merge?: boolean;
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
  /** Six Originals and then six Fakes, or none before the first draw. */
  twelve: Drawing[];
  /** The indexes of the drawings that must stay. */
  kept: number[];
}

/** What a draw gives besides the twelve drawings. `written` has the hints that are printed if the author gives none. */
interface PuzzleExtras {
  masterpiece: Drawing;
  pairs: [Drawing, Drawing][];
  written: Hints;
  estimate: { level: string; difficulty: string } | null;
}

interface Manifesto extends Hints, Partial<PuzzleExtras>, Omit<PuzzleRequest, "kept"> {
  name: string;
  /** An empty level or difficulty is estimated. */
  level: string;
  difficulty: string;
}

/** The manifesto that the author is working on, as it is kept in the browser. */
interface ManifestoDraft extends Manifesto, PuzzleRequest {
  /** The rule and the world that the drawings were made for, on two lines. */
  drawnFor: string;
  pack: string;
  /** The version of each pack when this tab last read or saved it. */
  versions: Record<string, string>;
  /** The name and the pack that it was last saved under. */
  was_called: string;
  was_in: string;
  /** Unfinished sketches by the index of their drawing, and the index of the one that is open. */
  sketches: Record<number, Stroke[]>;
  sketching: number | null;
  unsaved: boolean;
}

interface SaveManifestoRequest extends Manifesto {
  pack: string;
  was_called: string;
  /** With null, the manifesto is saved even if the pack has changed. */
  version: string | null;
}

type Packs = Record<string, { names: string[]; version: string }>;
/** The meaning of each word of the rule language, by the word's class. */
type Vocabulary = Record<string, Record<string, string>>;

// The server's actions

type Action<Request, Result> = { request: Request; result: Result };
type Empty = Record<never, never>;

interface Actions {
  "undoing/restore": Action<{ edit: string; redo: boolean }, Empty>;
  "printing/overview": Action<Empty, Overview>;
  "printing/describe_kit": Action<KitRequest, KitSummary>;
  "printing/cover": Action<KitRequest, { faces: Face[] }>;
  "printing/prepare_kit": Action<PrintRequest, Printout>;
  "printing/export_kit": Action<
    PrintRequest & { to: string; format_options: Record<string, string> },
    { download: string; name: string; notes: string[] }
  >;
  "printing/calibration_sheet": Action<Partial<Printer>, Printout & { saved: Offset }>;
  "printing/save_offset": Action<{ sides: string; offset: Offset }, { saved: Offset }>;
  "designing/preview_piece": Action<
    KitRequest & PieceChoice & { proof: boolean; reveal: boolean },
    {
      kit: KitSummary;
      chosen: PieceChoice;
      parts: Record<string, string>;
      ids: string[];
      faces: Face[];
      is_hidden: boolean;
    }
  >;
  "designing/check_kit": Action<KitRequest, { warnings: Problem[] }>;
  "designing/create_kit": Action<
    { name: string; copy_of: string; file?: string; content?: string },
    { kit: string; guesses: string[] }
  >;
  "translating/open_catalog": Action<{ kit: string; lang: string }, Catalog>;
  "translating/preview_edits": Action<EditsRequest, { faces: Face[] }>;
  "translating/save_edits": Action<EditsRequest, Empty>;
  "composing/list_packs": Action<Empty, { packs: Packs; words: Vocabulary }>;
  "composing/draw": Action<PuzzleRequest, { twelve: Drawing[] } & PuzzleExtras>;
  "composing/repair": Action<PuzzleRequest, { twelve: Drawing[] } & Partial<PuzzleExtras>>;
  "composing/judge": Action<{ rule: string; strokes: Stroke[] }, Verdict & { ink: Drawing }>;
  "composing/review": Action<PuzzleRequest, { reading: string; verdicts: Verdict[]; rivals: string[]; claim: string }>;
  "composing/save": Action<SaveManifestoRequest, { version: string }>;
  "composing/reopen": Action<{ pack: string; name: string }, Manifesto & { version: string }>;
  "composing/card": Action<{ pack: string; name: string }, { faces: Face[] }>;
  "composing/print_pack": Action<Printer & { pack: string }, Printout>;
}

/** An action's result or its failure. Only a failure has `problems`. */
type Answer<Name extends keyof Actions> = (Actions[Name]["result"] & { problems?: undefined }) | Failure;

/** An object that is kept in the browser. Call `persist` after changing it. */
type Draft<Fields> = Fields & { persist(): void };
