// The choice of a size and of rules.

import { field, select } from './controls.js';

const PRESETS = { standard: 'Standard', anti: 'Fewest wins', simple: 'No diagonals' };
const SIZES = [4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24];

/**
 * @param {{ size: number, rules: string }} chosen
 * @param {(choice: { size: number } | { rules: string }) => unknown} onChoose
 */
export function variantFields({ size, rules }, onChoose) {
  const sizes = SIZES.map((n) => [n, `${n} × ${n}`]);
  const presets = Object.entries(
    rules in PRESETS ? PRESETS : { [rules]: 'As in the game', ...PRESETS },
  );
  return [
    field(
      'Size',
      select(sizes, size, (value) => onChoose({ size: Number(value) })),
    ),
    field(
      'Rules',
      select(presets, rules, (value) => onChoose({ rules: value })),
    ),
  ];
}
