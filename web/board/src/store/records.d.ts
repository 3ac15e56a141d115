// What version 1 of the store holds. A change to these needs a new version: see database.js.

import type { Colour } from '../draw/words.js';
import type { Replies, ReviewedMove, Rules, State } from '../gtp/replies.js';

/** Each screen has a game of its own, but Analyse and Openings share the `study`. */
export type Kind = 'play' | 'study' | 'puzzle' | 'mistake' | 'drill';

export interface Game {
  id: string;
  kind: Kind;
  /** The whole tree, as the engine wrote it. */
  sgf: string;
  /** The moves that lead to the board. The engine renumbers the nodes when it loads a game. */
  line: string[];
  /** For the list of games, and to draw the board before the engine is there. */
  cover?: { state: State; title: string; moves: number; result: string };
  changed: number;
  /** The side that the user had. */
  own?: Colour;
  /** It came from a file, a link or the editor, so it is kept even with no moves. */
  isSetUp?: boolean;
  match?: Match;
  review?: Review;
  task?: Task;
}

export interface MatchSetup {
  /** `both` is two people. */
  side: Colour | 'both';
  level: string;
  /** Such as `2 white`, or empty. */
  handicap: string;
  /** Minutes and seconds of increment, such as `3+2`, or empty. */
  clock: string;
  size: number;
  rules: string;
}

export interface Match {
  setup: MatchSetup;
  started: boolean;
  /** The seconds that each side had after each number of moves. The last is running down. */
  times: Record<Colour, number>[];
}

export interface Review {
  /** By ply. A stopped review lacks the first ones. */
  moves: ReviewedMove[];
  /** The main line that was reviewed, without passes. */
  line: string[];
  summary?: Replies['summary'];
}

export interface Mistake {
  /** The position and the rules, so each is kept once. */
  id: string;
  size: number;
  rules: Rules;
  move: ReviewedMove;
  /** The one that has waited longest comes next. */
  since: number;
}

export interface Task {
  colour: Colour;
  /** What a puzzle's solver must reach. */
  goal?: 'win' | 'draw';
  mistake?: Mistake;
  /** The ply of the move that gave the goal away, while it is on the board. */
  slip?: number;
  /** The answer has been asked for. */
  revealed?: boolean;
  /** How it went has been recorded, so a second try changes nothing. */
  counted: boolean;
}

export interface Tally {
  solved: number;
  missed: number;
  streak: number;
}

export interface UserFile {
  /** The explorer's games, the repertoire, or the collection that was last opened. */
  folder: 'games' | 'repertoire' | 'opened';
  name: string;
  bytes: ArrayBuffer;
  encoding: string;
}

export interface Settings {
  theme: 'auto' | 'light' | 'dark';
  setup: MatchSetup;
  coach: boolean;
  scores: boolean;
  empties: number;
  drillSide: Colour;
  filter: { player: string; as: string };
}
