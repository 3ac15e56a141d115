// What src/report/page.c writes into the page. docs/review.md describes the summaries.

import type { Colour, Grade } from '../board/src/draw/words.js';

export interface PackedMove {
  colour: Colour;
  /** Indexes into `lines`. */
  played: number;
  best: number;
  loss: number;
  grade: Grade | null;
  given: boolean;
  comment: string;
  lines: [moves: string, score: number, depth: number, exact: boolean][];
}

export interface Line {
  move: string;
  moves: string[];
  score: number;
  depth: number;
  exact: boolean;
}

export interface Move extends Omit<PackedMove, 'played' | 'best' | 'lines'> {
  ply: number;
  played: Line;
  best: Line;
  lines: Line[];
  exact: boolean;
}

export interface Side {
  name: string;
  loss: number;
  exact_loss: number;
  worst_plies: number[];
}

export interface Game<Ply = Move> extends Record<Colour, Side> {
  file: string;
  game: number;
  event: string;
  date: string;
  result: string;
  opening: string;
  comment: string;
  exact_from_ply: number | null;
  deciding_ply: number | null;
  left_book_ply: number | null;
  size: number;
  diagonals: boolean;
  mirrored: boolean;
  start: string;
  plies: Ply[];
}

export interface Player {
  name: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  mean_loss: Record<string, number>;
  phases: Record<string, { moves: number; mistakes: number; blunders: number }>;
  worst: {
    file: string;
    game: number;
    ply: number;
    played: string;
    loss: number;
    exact: boolean;
  }[];
}

export interface Data {
  games: Game<PackedMove>[];
  player?: Player;
}
