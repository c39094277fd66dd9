// The types of the Design view. The server's side of them is in design_json.py, designing.py and starting.py.

/** In mm from the piece's top left, before it is turned about its centre. */
type Rectangle = [x: number, y: number, width: number, height: number, angle: number];
type Position = [x: number, y: number];
/** A file's name or path, and its content in base64. */
type NamedFile = [name: string, content: string];

interface AttributeValue {
  text: string;
  column: string | null;
  is_computed: boolean;
  locked: string;
}

interface FaceElement {
  key: string;
  tag: string;
  label: string;
  parent: number | null;
  rectangle: Rectangle | null;
  is_painted: boolean;
  is_faulty: boolean;
  is_in_layout: boolean;
  read_only: string;
  file: string;
  line: number | null;
  text: string | null;
  values: Record<string, AttributeValue | undefined>;
  inherited: Record<string, string | undefined>;
  ineffective: string[];
}

interface ElementProperty {
  name: string;
  kind: "choice" | "colour" | "font" | "icon" | "picture" | "text";
  choices: string[];
  needs: string;
}

interface LayoutPlace {
  name: string;
  kind: "value" | "list" | "constant";
  columns: string[];
  text: string;
  code: string;
  choices: string[];
}

interface DesignFace {
  part: string;
  id: string;
  side: "front" | "back";
  parts: Record<string, string>;
  pieces: [id: string, line: number | null][];
  pictures: Face[];
  table: { name: string; file: string } | null;
  columns: string[];
  file: string;
  read_only: string;
  is_editable: boolean;
  is_secret: boolean;
  is_hidden: boolean;
  has_back: boolean;
  size: [width: number, height: number] | null;
  size_name: string;
  quantity: string;
  layout: string;
  layouts: string[];
  places: LayoutPlace[];
  type_colours: Record<string, string>;
  /** A type that has no icon has an empty text. */
  type_icons: Record<string, string>;
  /** Of each of the pieces. */
  copies: number[];
  /** The shades that are printed in place of each colour that is too light for white text. */
  darkened_colours: Record<string, string[] | undefined>;
  /** The layouts that print a very light colour as it is. */
  light_layouts: string[];
  elements: FaceElement[];
  properties: Record<string, ElementProperty[] | undefined>;
}

interface TableRow {
  number: number;
  line: number;
  cells: string[];
  left_out: string;
  locked: Record<string, string | undefined>;
}

interface DataTable {
  name: string;
  file: string;
  place: string;
  columns: string[];
  read_only: string;
  link: string;
  rows: TableRow[];
}

interface SourceFile {
  name: string;
  names: string[];
  text: string;
  place: string;
  read_only: string;
}

interface Theme {
  colours: Record<string, string>;
  fonts: Record<string, string>;
  font_choices: string[];
  sizes: Record<string, [width: number, height: number]>;
}

type Fault = Problem & { pieces?: [part: string, id: string][] };

/** A kit that does not load has no `kit`, `theme` or `face`. */
interface Shown {
  version: string;
  versions: Record<string, string>;
  /** The file of each table, as problems name it. */
  tables: Record<string, string>;
  faults: Fault[];
  kit?: KitSummary;
  theme?: Theme;
  face?: DesignFace;
  table?: DataTable;
  source?: SourceFile;
}

interface PieceChoice {
  part: string;
  id: string;
  line: number | null;
  side: "front" | "back";
}

interface DesignChoices extends PieceChoice {
  tab: string;
  table: string;
  source: string;
  preset: string | null;
  options: Record<string, string>;
  lang: string | null;
  ink: string;
  proof: boolean;
}

type DesignRequest = KitRequest & DesignChoices & { reveal: boolean; with_source: boolean };

/** A call of one of the methods in docs/api-editing.md. */
interface DesignEdit {
  target: "kit" | "table" | "face" | "element";
  name?: string;
  method: string;
  arguments?: object;
  uploads?: NamedFile[];
}

/** What a text box tells the session about the edit that it makes. */
interface Typing {
  /** The edits of one run of typing share this object, and are undone together. */
  run: { edit?: string };
  isOutdated: () => boolean;
  /** Whether the user may still be typing, so that a problem may be gone with the next key. */
  isUnfinished?: boolean;
}

/** One of the Design view's tabs. */
interface DesignPanel {
  element: HTMLElement;
  /** What it has last scrolled to. A panel loses its scroll position when another is shown. */
  followed?: unknown;
  render(shown: Shown): void;
}

interface Actions {
  "designing/show": Action<DesignRequest, Shown>;
  "designing/edit": Action<
    DesignRequest & DesignEdit & { versions: Record<string, string>; continues?: string },
    Shown & { edit: string; notes: string[]; selected: string | null }
  >;
  "designing/check_kit": Action<KitRequest, { faults: Fault[] }>;
  "designing/thumbnails": Action<
    DesignRequest & { names: string[]; of_layouts: boolean },
    { pictures: Record<string, Face | null> }
  >;
  "designing/try_unlocking": Action<DesignRequest, { pictures: Face[] }>;
  "outdated_cells/accept": Action<{ kit: string; lang: string; line?: number | null; text: string }, { edit: string }>;
  "designing/icons": Action<KitRequest, { icons: Record<string, string> }>;
  "designing/pull_sheets": Action<KitRequest, { copies: string[] }>;
  "starting/upload": Action<{ upload: string; files: NamedFile[]; sheet: string }, { worksheets: string[] }>;
  "starting/create_kit": Action<
    { name: string; copy_of?: string; link?: string; upload?: string; file?: string; worksheet?: string },
    { kit: string; folder: string; pictures: number; notes: string[]; guesses: string }
  >;
}
