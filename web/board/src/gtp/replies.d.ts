// The engine's JSON, as far as the board reads it. protocol.md describes every field.

import type { Colour, Grade } from '../draw/words.js';

export type Rules = Record<'captures' | 'ending' | 'goal' | 'scoring' | 'start', string>;

export interface Result {
  winner: Colour | null;
  by: 'discs' | 'time' | 'resignation' | 'stated';
  margin: number | null;
}

export interface State {
  size: number;
  rules: Rules;
  columns: string;
  position: string;
  to_move: Colour | null;
  legal: string[];
  must_pass: boolean;
  last: string | null;
  passed: Colour | null;
  ply: number;
  discs: Record<Colour, number>;
  result: Result | null;
  opening: string;
  node: number;
}

export interface TreeNode {
  id: number;
  parent: number;
  colour: Colour;
  move: string;
  comment?: string;
  mark?: string;
}

export type Tags = Record<Colour | 'event' | 'place' | 'date' | 'comment' | 'result', string>;

export interface ScoredMove {
  move: string;
  score: number;
  depth: number;
  exact: boolean;
}

export interface Line extends ScoredMove {
  pv: string[];
  rank: number;
  count: number;
}

export interface ReviewedMove {
  ply: number;
  colour: Colour;
  position: string;
  played: string;
  played_score: number;
  best: string;
  best_score: number;
  pv: string[];
  loss: number;
  exact: boolean;
  grade: Grade | null;
  moves: ScoredMove[];
}

export interface ListedGame extends Record<Colour | 'date' | 'event' | 'result', string> {
  file: string;
  game: number;
  move_number: number;
}

export interface OpeningReply
  extends Partial<Record<'games' | 'wins' | 'draws' | 'losses', number>> {
  move: string;
  name: string;
  score?: number | null;
  depth: number;
  exact: boolean;
  book: boolean;
}

export interface Drill {
  state: 'none' | 'in_line' | 'left' | 'finished';
  wanted: { move: string }[];
  played?: string;
}

export interface Level {
  level: number;
  name: string;
  description: string;
}

/** Each line of JSON, by its `type`. A review's `move` is a ReviewedMove instead. */
export interface Replies {
  state: State;
  tree: { nodes: TreeNode[] };
  tags: Tags;
  text: { text: string };
  move: Line;
  solution: Line;
  advice: { exact: boolean; depth: number; pv: string[]; moves: { move: string; score: number }[] };
  verdict: { kind: string; retry: boolean; text: string };
  drill: Drill;
  skill: Level;
  puzzle: { position: string; to_move: Colour; goal: 'win' | 'draw' };
  summary: { complete: boolean; deciding_ply: number | null } & Record<Colour, { loss: number }>;
  opening: { name: string; total?: number };
  reply: OpeningReply;
  game: ListedGame;
  namesakes: { names: string[] };
  loaded: { games: number; faults: number };
  fault: { message: string };
}

/** Sends a command, and resolves to its reply. `onLine` gets each line as it comes. */
export type Send = (command: string, onLine?: (line: string) => void) => Promise<string>;
