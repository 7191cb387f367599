import textIcon from 'lucide-static/icons/copy.svg';
import gifIcon from 'lucide-static/icons/film.svg';
import imageIcon from 'lucide-static/icons/image.svg';
import sharing from '../src/text/sharing.json';
import { copy } from './clipboard.js';
import { openDialog } from './dialog.js';
import { button, element, setText } from './dom.js';
import { download } from './files.js';
import { makeGif } from './gif.js';
import { showError, showNotice } from './notice.js';
import { makePng } from './pictures.js';
import { say } from './text.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./text.js').Phrase} Phrase */

/** The full page's address, without a query or a fragment. */
export const pageAddress = () => location.href.replace(/[?#].*/, '');

/** @returns {Phrase | null} */
function addressWarning() {
  if (!location.protocol.startsWith('http')) return sharing.fileAddress;
  const loopback = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return loopback ? sharing.loopbackAddress : null;
}

/** @param {string} fragment */
function snippetOf(fragment) {
  const style = 'width:100%;max-width:720px;height:360px;border:0;border-radius:12px';
  return element('iframe', { src: `${pageAddress()}?embed${fragment}`, title: 'Lockstep', loading: 'lazy', style }).outerHTML;
}

/** @param {any} state as `lockstep.state()` gives it @returns {Phrase | null} */
function whyNoGif({ searching, result, answerHidden }) {
  if (answerHidden) return sharing.gifHidden;
  if (searching) return sharing.gifNeedsResult;
  return result ? null : sharing.gifNeedsPieces;
}

/** A text to copy. @param {Engine} engine @param {string} name @param {Phrase} label @param {Phrase} action */
function copyRow(engine, name, label, action) {
  const field = element('input', { class: 'grow code', readonly: '', 'aria-label': say(label), 'data-locate': `share-${name}` });
  field.addEventListener('focus', () => field.select());
  const copier = button(`copy-${name}`, say(action), () => copy(engine, field.value));
  /** @param {string} text */
  const show = (text) => field.value !== text && (field.value = text);
  return { row: element('div', { class: 'row' }, field, copier), copier, show };
}

/** The buttons that save pictures, and the progress of the one being made. */
class PictureSection {
  #engine;
  /** @type {AbortController | null} */
  #job = null;
  #buttons = {
    still: button('save-png', say(sharing.png), () => this.#save('still'), { icon: imageIcon }),
    search: button('save-search-gif', say(sharing.searchGif), () => this.#save('search'), { icon: gifIcon }),
    path: button('save-path-gif', say(sharing.pathGif), () => this.#save('path'), { icon: gifIcon }),
  };
  #choices = element('div', { class: 'row even' }, ...Object.values(this.#buttons));
  #bar = element('progress', { class: 'grow', 'aria-label': say(sharing.making), 'data-locate': 'picture-progress' });
  #count = element('span', { class: 'muted' });
  #cancel = button('cancel-picture', say(sharing.cancel), () => this.cancel());
  #progress = element('div', { class: 'row', hidden: '' }, this.#bar, this.#count, this.#cancel);
  #note = element('p', { class: 'muted' });
  elements = [this.#choices, this.#progress, this.#note];

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {any} state */
  update(state) {
    const obstacle = whyNoGif(state);
    const pathObstacle = obstacle ?? (state.result.path === null ? sharing.gifNeedsPath : null);
    this.#buttons.search.disabled = obstacle !== null;
    this.#buttons.path.disabled = pathObstacle !== null;
    this.#note.hidden = pathObstacle === null;
    setText(this.#note, pathObstacle ? say(pathObstacle) : '');
  }

  cancel() {
    this.#job?.abort();
  }

  /** @param {number} done @param {number} count */
  #showProgress = (done, count) => {
    this.#bar.value = done / count;
    this.#count.textContent = count > 1 ? say(sharing.progress, done, count) : '';
  };

  /** @param {AbortController | null} job @param {HTMLElement} focus */
  #setJob(job, focus) {
    this.#job = job;
    this.#choices.hidden = job !== null;
    this.#progress.hidden = job === null;
    focus.focus();
  }

  /** @param {import('./pictures.js').Kind} kind */
  async #save(kind) {
    const job = new AbortController();
    this.#showProgress(0, 1);
    this.#setJob(job, this.#cancel);
    try {
      const name = kind === 'still' ? 'lockstep.png' : `lockstep-${kind}.gif`;
      const picture = await (kind === 'still' ? makePng(this.#engine, job.signal) : makeGif(this.#engine, kind, job.signal, this.#showProgress));
      job.signal.throwIfAborted();
      download(picture, name);
      showNotice(this.#engine, sharing.savedFile, name, Math.ceil(picture.size / 1000));
    } catch (error) {
      if (!job.signal.aborted) {
        console.warn(error);
        showError(this.#engine, sharing.pictureFailed);
      }
    }
    this.#setJob(null, this.#buttons[kind]);
  }
}

/** @param {Engine} engine */
function openShare(engine) {
  const link = copyRow(engine, 'link', sharing.link, sharing.copyLink);
  const embed = copyRow(engine, 'embed', sharing.embed, sharing.copyEmbed);
  const pictures = new PictureSection(engine);
  const warning = addressWarning();
  const copyText = button('copy-text', say(sharing.copyText), () => copy(engine, engine.query('state').board), { icon: textIcon });
  link.copier.className = 'primary';
  link.copier.autofocus = true;
  const update = () => {
    const state = engine.query('state');
    link.show(pageAddress() + state.link);
    embed.show(snippetOf(state.link));
    pictures.update(state);
  };
  update();
  engine.addEventListener('frame', update);
  const content = [
    element('p', { class: 'muted' }, say(sharing.linkDetail)),
    link.row,
    ...(warning ? [element('p', { class: 'callout', 'data-locate': 'share-warning' }, say(warning))] : []),
    element('div', { class: 'row' }, copyText),
    element('h3', {}, say(sharing.pictures)),
    ...pictures.elements,
    element('h3', {}, say(sharing.embed)),
    embed.row,
  ];
  openDialog('share', say(sharing.share), content, () => {
    engine.removeEventListener('frame', update);
    pictures.cancel();
  });
}

/** @param {Engine} engine */
export function connectShare(engine) {
  engine.on('share', () => openShare(engine));
}
