// The dialog that chooses a variant, its options and a size.

import { byId, html, onSubmit } from './dom.js';
import { capital } from './words.js';

/** @import { Variant } from './api.js' */
/** @import { Game } from './game.js' */

/** @param {Game} game @param {Variant[]} variants */
export function setUpNewGame(game, variants) {
  const dialog = byId('new-dialog');
  const size = byId('size');
  /** @type {Variant} */
  let chosen;

  /** @param {Variant} variant @param {string} options such as `stones=3` */
  function choose(variant, options) {
    chosen = variant;
    const given = new URLSearchParams(options.replaceAll(',', '&'));
    byId('options').replaceChildren(...variant.options.map(({ name, value, description }) =>
      html('label', { class: 'field' }, capital(description),
        html('input', { name, value: given.get(name) ?? value, autocomplete: 'off' }))));
  }

  const radios = variants.map(variant => {
    const radio = html('input', { type: 'radio', name: 'variant', value: variant.id });
    radio.addEventListener('change', () => {
      // A size that was chosen stays; one that was only the last variant's default does not.
      size.value = size.value === short(chosen.size) ? short(variant.size) : size.value;
      choose(variant, '');
    });
    byId('variants').append(html('label', {}, radio, html('strong', {}, capital(variant.id)),
      html('span', { class: 'quiet' }, variant.description ?? '')));
    return radio;
  });

  for (const button of byId('sizes').querySelectorAll('button')) {
    button.addEventListener('click', () => (size.value = button.textContent));
  }

  byId('new').addEventListener('click', () => {
    const [id, options = ''] = game.view.variant.split(':');
    const index = Math.max(0, variants.findIndex(variant => variant.id === id));
    choose(variants[index], options);
    size.value = short(game.view.size);
    radios[index].checked = true;
    dialog.showModal();
    radios[index].focus();
  });

  onSubmit(dialog, () => {
    const options = [...byId('options').querySelectorAll('input')]
      .filter(input => input.value.trim())
      .map(input => `${input.name}=${input.value}`);
    // Spaces separate the parts of a game's line, so none may stay inside a part.
    const parts = [`${chosen.id}:${options}`, size.value].map(part => part.replace(/\s/g, ''));
    return game.open({ game: parts.join(' '), ...game.players });
  });
}

/** Returns `5` for `5x5`. @type {(size: string) => string} */
const short = size => size.replace(/^(\d+)x\1$/, '$1');
