// Games for the tests.

/** Outflank against itself, at skill 5. */
export const GAME =
  'c4c3d3c5b4e3f4f3c6c7f2e2d2f1d1e1g1a3b5c2a4b3a2a6b6a7d6f6c1b2f5e6f7e7e8g4g3h3h5h4g5h6a1d8f8g6g7d7h7g2c8b7a5b1h2h1a8h8g8b8';

/** White wins by 16 with h1. */
export const ENDING = 'OXXXXXX-OXXXXXOXOXOXXOOXOXOOXXOXOXOOXXXXOXXXXXXXOXOXX---XXXXX--- O';

const pgn = (black, white, date, result, moves) =>
  `[Event "Club night"]\n[Date "${date}"]\n[Black "${black}"]\n[White "${white}"]\n[Result "${result}"]\n${moves}\n\n`;

export const COLLECTION =
  pgn('Ann', 'Bob', '2024.05.01', '40-24', '1. f5 d6 2. c3') +
  pgn('Cy', 'Ann', '2024.05.08', '32-32', '1. f5 f6 2. e6') +
  pgn('Bob', 'Cy', '2024.05.15', '20-44', '1. f5 d6 2. c5');
