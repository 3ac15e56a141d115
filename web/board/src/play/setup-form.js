// The choices for a new game.

import { fill, html } from '../draw/nodes.js';
import { COLOURS, countText, SIDES } from '../draw/words.js';
import { field, note, section, segments, select, sideChoices } from '../ui/controls.js';
import { variantFields } from '../ui/variant-fields.js';

/** @import { Level } from '../gtp/replies.js' */
/** @import { MatchSetup } from '../store/records.js' */

export const FULL_STRENGTH = {
  name: 'Full strength',
  description: 'Holds nothing back, and plays the ending perfectly.',
};

const CLOCKS = ['1', '3+2', '5', '5+5', '10', '15+10', '20', '30'].map((control) => [
  control,
  control.replace(/^\d+/, '$& min').replace(/\+(\d+)/, ' + $1 s'),
]);

const HANDICAPS = COLOURS.flatMap((colour) =>
  [1, 2, 3, 4].map((n) => [`${n} ${colour}`, `${SIDES[colour]}: ${countText(n, 'corner')}`]),
);

/**
 * @param {Level[]} levels
 * @param {MatchSetup} first
 * @param {(setup: MatchSetup) => unknown} onChange
 */
export function setupForm(levels, first, onChange) {
  let setup = first;
  const name = html('strong');
  const description = note();
  const slider = html('input', {
    type: 'range',
    min: 1,
    max: levels.length + 1,
    'aria-label': 'Level',
  });
  const strength = html('div', { class: 'strength' }, name, slider, description);
  slider.value = setup.level === 'max' ? slider.max : setup.level;

  function describeLevel() {
    const level = levels[slider.valueAsNumber - 1];
    fill(
      name,
      level && html('span', { class: 'faint' }, `Level ${level.level} `),
      (level ?? FULL_STRENGTH).name,
    );
    fill(description, (level ?? FULL_STRENGTH).description);
    slider.ariaValueText = name.textContent;
    strength.hidden = setup.side === 'both';
  }

  /** @param {Partial<MatchSetup>} choice */
  function change(choice) {
    setup = { ...setup, ...choice };
    describeLevel();
    return onChange(setup);
  }

  slider.oninput = describeLevel;
  slider.onchange = () => change({ level: slider.value === slider.max ? 'max' : slider.value });
  describeLevel();
  return section(
    segments('Your side', [...sideChoices(), ['both', 'Two people']], setup.side, (value) =>
      change({ side: value }),
    ),
    strength,
    html(
      'div',
      { class: 'fields' },
      field(
        'Clock',
        select([['', 'None'], ...CLOCKS], setup.clock, (clock) => change({ clock })),
      ),
      field(
        'Handicap',
        select([['', 'None'], ...HANDICAPS], setup.handicap, (handicap) => change({ handicap })),
      ),
      ...variantFields(setup, change),
    ),
  );
}
