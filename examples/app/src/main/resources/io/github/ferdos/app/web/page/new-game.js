// The dialog that chooses a variant, its options, a size and both players.

import { latest } from './api.js';
import { onSubmit } from './dialogs.js';
import { byId, html, on, setShown } from './dom.js';
import { evenOpening, setUpStudy } from './fairness.js';
import { Inventor, SHAPES, checkShapes } from './invent.js';
import { readSeats, showSeats } from './seats.js';
import { capital, titleOf } from './words.js';

/** @import { Variant } from './api.js' */
/** @import { Game } from './game.js' */

/** @param {Game} game @param {Variant[]} variants */
export function setUpNewGame(game, variants) {
  const dialog = byId('new-dialog');
  const size = byId('size');
  /** @type {Variant} */
  let chosen;
  /** Whether the dialog has paused the game behind it. */
  let holding = false;
  /** Whether the editor holds a drawing, and whether that has been changed since a game began. */
  let [drawn, drafting] = [false, false];

  const inventor = new Inventor((options, side) => {
    size.value = side;
    drafting = true;
    choose(chosen, options);
  }, edited);
  const forgetStudy = setUpStudy(text);
  const restart = latest();

  /** @type {() => HTMLInputElement[]} */
  const fields = () =>
    [...byId(invents(chosen) ? 'invent' : 'options').querySelectorAll('[name]:not([type])')];

  /** @param {Variant} variant @param {string} [options] such as `stones=3`; a drawing stays */
  function choose(variant, options) {
    chosen = variant;
    setShown({ invent: invents(variant) });
    const typed = invents(variant) ? [] : variant.options;
    byId('options').replaceChildren(...typed.map(({ name, description }) =>
      html('label', { class: 'field' }, capital(description),
        html('input', { name, autocomplete: 'off' }))));
    const given = Object.fromEntries((options ?? '').split(',').map(pair => pair.split('=')));
    for (const field of invents(variant) && drawn && options === undefined ? [] : fields()) {
      const usual = variant.options.find(o => o.name === field.name).value;
      field.value = given[field.name] ?? (field.placeholder ? '' : usual);
    }
    byId('sides-offered').replaceChildren(
      ...variant.sides.map(side => html('button', { type: 'button' }, `${side}`)));
    drawn ||= invents(variant);
    byId('about').textContent = describe(variant)[1];
    inventor.drawGrid();
    preview();
  }

  /** Returns the game that the dialog describes, on one line. */
  function text() {
    if (invents(chosen)) {
      checkShapes();
    }
    if (!/^\s*\d+(\s*[x×]\s*\d+)?\s*$/i.test(size.value)) {
      throw new Error(`"${size.value}" is not a size; write 5, or 7x5 for columns × rows.`);
    }
    const options = fields().filter(f => f.value.trim()).map(f => `${f.name}=${f.value}`);
    // Spaces separate the parts of a game's line, so none may stay inside a part.
    return [`${chosen.id}:${options}`, size.value].map(part => part.replace(/\s/g, '')).join(' ');
  }

  function edited() {
    drafting = invents(chosen);
    preview();
  }

  function preview() {
    dialog.querySelector('.problem').replaceChildren();
    forgetStudy();
    if (invents(chosen)) {
      inventor.preview(text);
    }
  }

  // The server lists the classics last. Normal leads, and inventing is next to what it opens.
  const rank = (/** @type {Variant} */ each) => (each.id === 'normal' ? -1 : Number(invents(each)));
  const ordered = variants.toSorted((a, b) => rank(a) - rank(b));
  const radios = ordered.map(variant => {
    const radio = html('input', { type: 'radio', name: 'variant', value: variant.id });
    radio.addEventListener('change', () => {
      // A size stays only among games that are at home on the same board.
      size.value = variant.size === chosen.size ? size.value : short(variant.size);
      choose(variant);
      byId('invent').scrollIntoView({ block: 'nearest' });
    });
    const [name, description] = describe(variant);
    byId('variants').append(html('label', {}, radio, html('strong', {}, name),
      html('span', { class: 'quiet' }, description)));
    return radio;
  });

  on('sides-offered', 'click', ({ target }) => {
    size.value = target.closest('button')?.textContent ?? size.value;
    preview();
  });
  on('settings', 'input', ({ target }) => target.closest('#invent, #options, #sizes') && edited());

  on('new', 'click', () => {
    const [id, options = ''] = game.view.variant.split(':');
    const wanted = drafting && invents(chosen) ? SHAPES : id;
    const index = Math.max(0, ordered.findIndex(variant => variant.id === wanted));
    if (!(drafting && invents(chosen))) {
      size.value = short(game.view.size);
      choose(ordered[index], options);
    }
    // A puzzle has no players, so the last choice stays.
    if (!game.puzzle) {
      showSeats('new-', game.tree.seats);
      byId('opening').value = game.tree.opening ? 'even' : { 1: 1, 3: 3 }[game.tree.pie] ?? '';
    }
    radios[index].checked = true;
    holding = !game.address.paused && game.waiting !== null;
    if (holding) {
      game.pause(true);
    }
    dialog.showModal();
    radios[index].focus();
  });
  game.addEventListener('open', () => (holding = drafting = false));
  on('new-dialog', 'close', restart);
  on('new-dialog', 'close', () => holding && game.pause(false));

  onSubmit(dialog, async () => {
    const signal = restart();
    let [asked, start] = ['', {}];
    // The game may be changed while its opening is looked for.
    while (asked !== (asked = text() + byId('opening').value)) {
      start = byId('opening').value === 'even' ? await evenOpening(text(), signal)
        : { game: text(), swap: Number(byId('opening').value) };
    }
    const news = game.tree.moves.length > 0 || game.record ? 'A new game.' : '';
    await game.open({ ...start, ...readSeats('new-') }, { news });
  });
}

/** Returns a variant's name and description. @type {(variant: Variant) => string[]} */
const describe = variant => (invents(variant)
  ? ['Invent a game', 'Draw any shape, or start from five in a row, Connect Four or Squava.']
  : [titleOf(variant.id), variant.description ?? '']);

const invents = (/** @type {Variant} */ { id }) => id === SHAPES;

/** Returns `5` for `5x5`. @type {(size: string) => string} */
const short = size => size.replace(/^(\d+)x\1$/, '$1');
