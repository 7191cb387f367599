// What passes between the modules of web/watch/. See docs/following-programs.md.
import type { Phrase } from '../kit/text.js';

export type Cell = [row: number, column: number];

/** A figure that has left the board has no cell. The parts are a maze's. */
export interface State {
  cells: (Cell | null)[];
  [part: string]: any;
}

export interface Move {
  result: 'moved' | 'still' | 'failed' | 'goal';
  /** A node's number. */
  to: number;
  cost: number;
  /** For each figure: how many times it goes by the step's offset, and why no further. */
  travels: [number, 'absent' | 'stepped' | 'wall' | 'edge' | 'piece' | 'fell'][];
  /** An index into `Graph.words`. */
  words: number;
  /** Where the board changes with time: the cost so far from which the move fails, and the words for that. */
  failsFrom?: number;
  lateWords?: number;
}

export interface GraphNode {
  state: State;
  /** The least. */
  cost: number;
  end: 'goal' | 'failed' | null;
  /** One for each of `Graph.steps`; null at an end, and where the graph was cut. */
  moves: Move[] | null;
}

/** Written by src/lab/watch/true_graph.cpp. */
export interface Graph {
  rows: number;
  columns: number;
  /** Whether the page can draw a board of this size. */
  drawn: boolean;
  /** Their names. Figures of one name are interchangeable. */
  figures: Phrase[];
  parts: { name: string; title: Phrase; most: number | null }[];
  steps: { name: string; offset: Cell; title: Phrase }[];
  unitCosts: boolean;
  /** Every state must be reached, and there is no goal. */
  covers: boolean;
  limit: number | null;
  /** What a right program prints: here, for each cost, and for no solution. */
  expected: string;
  outputs: string[];
  noWay: string;
  /** The first `starts` of them are the starts. */
  nodes: GraphNode[];
  starts: number;
  goals: Cell[];
  walls: Cell[];
  words: Phrase[];
  /** If the graph was cut: every node of less cost has its moves. */
  wholeBelow: number | null;
}

/** A place in the source that writes to the record. */
export interface Site {
  kind: 'put' | 'take' | 'call' | 'enter' | 'test' | 'loop' | 'return' | 'print' | 'store';
  line: number;
  /** The line at which its function begins; 0 outside any. */
  owner: number;
  /** What the program calls the parts of an item, as it wrote them; for a store, its table. */
  names?: string;
  /** It takes the newest item. */
  back?: boolean;
  /** It only reads a list, which may be no queue. */
  weak?: boolean;
  /** It adds to a set. */
  set?: boolean;
  /** For a test, or a loop of Python's, the last line of its statement, `else` and all. */
  end?: number;
  /** It is the test of a loop. */
  repeats?: boolean;
}

export interface Event {
  /** Put, take, enter, exit, mark, write to a table; a test that held, and one that did not. */
  type: 'P' | 'T' | 'E' | 'X' | 'M' | 'W' | 'Y' | 'N';
  site: number;
  /** Its place in the record. */
  time: number;
  container: string;
  text: string;
}

export interface Recording {
  sites: Site[];
  events: Event[];
  cut: boolean;
  variables: Record<string, string> | null;
}

/** The sites through which one search's states pass. */
export interface Flow {
  puts: Set<number>;
  takes: Set<number>;
  /** The puts that have been seen to begin a search. */
  seeds: Set<number>;
  recursive: boolean;
}

/** One thing that the program queued. */
export interface Item {
  /** As the program holds it. */
  text: string;
  /** Null for one that was in the container from the beginning. */
  put: Event | null;
  take: Event | null;
  /** The item that was being expanded when this was queued. */
  parent: Item | null;
  /** The tests and marks that the program passed while it expanded this. */
  trail: Event[];
}

/** An item, read and set beside the rules. */
export interface Visit extends Item {
  parent: Visit | null;
  children: Visit[];
  state: State;
  /**
   * sound: true moves lead here. wrong: no move from its sound parent does. astray: it comes of a wrong one.
   * beyond: past the goal or the end of the graph. other: it belongs to another search, such as the fire's.
   */
  standing: 'sound' | 'wrong' | 'astray' | 'beyond' | 'other';
  /** A node's number; -1 for a state that the graph lacks. */
  node: number;
  cost: number;
  end: 'goal' | 'failed' | null;
  /** The steps that lead here from the parent. */
  steps: number[];
  /** The start that a wrong first item stands for. */
  meant?: State;
}

/** Names a size of the board, or is a number from the source. */
export type Factor = number | 'rows' | 'columns' | 'columns+1' | 'columns+2' | 'sheets';

/** One number of an item: the one at `path`, divided and reduced by products of factors in turn. */
export interface Field {
  path: string;
  unpacking: ['/' | '%', Factor[]][];
}

export interface PartReading {
  path: string;
  /** How the program writes the part's value: as it is, as what is left, or by `table`. */
  code: 'same' | 'left' | 'table';
  table?: Record<string, number | string>;
}

/** Which numbers of an item are the state. */
export interface Reading {
  /** Each figure's row, and then its column. */
  coordinates: Field[];
  /** If it begins with its numbers the wrong way round: the coordinates that would give the start. */
  startAs?: Field[];
  /** What the program calls the first row and column. */
  base: number;
  parts: Record<string, PartReading>;
  /** The path of its count of moves. */
  depth: string | null;
  /** The count is of the moves that are left, or is negated for a heap. */
  countsDown?: boolean;
}

export type Kind = 'wrong_move' | 'lost_state' | 'missed_goal' | 'false_goal' | 'wrong_order' | 'repeats' | 'wrong_output';

export interface WrongStep {
  kind: Kind;
  /** Which sentence tells it, among those of its kind. */
  why: string;
  line: number;
  /** Where in the record it happens. */
  event: Event | null;
  /** What was being expanded. */
  from: Visit | null;
  /** The index of the move's step, if it is about a move. */
  step: number | null;
  expected: State | null;
  got: State | null;
  /** What it made of a move that it then dropped, where that is not the true move. */
  workedOut?: State;
  /** Numbers for the sentence. */
  counts: number[];
}

/** A wrong step, if one is beyond doubt. */
export type Finding = WrongStep | null | undefined;

/** Why a program, or its mistake, could not be followed. */
export type Obstacle =
  | 'notRewritten'
  | 'changed'
  | 'severalBoards'
  | 'noQueue'
  | 'unread'
  | 'misread'
  | 'otherMethod'
  | 'noSearchHere'
  | 'cut'
  | 'tooLarge'
  | 'crashed'
  | 'slow'
  | 'unexplained';
