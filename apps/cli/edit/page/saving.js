// The difference before saving, and what is said about the files on disk.
import { byId, make } from '../../view/page/dom.js';
import { ask, say } from './api.js';

/**
 * @typedef {{change: 'same' | 'added' | 'removed', number: number, apart: boolean, text: string}} ChangedLine
 * @typedef {{name: string, isNew: boolean, lines: ChangedLine[]}} ChangedFile
 */

const changeSigns = { same: ' ', added: '+', removed: '−' };

/** @param {ChangedFile} file */
function changedFileParts({ name, isNew, lines }) {
  const rows = lines.map(({ change, number, apart, text }) =>
    make(`div.${change}${apart ? '.apart' : ''}`, make('span', `${changeSigns[change]} ${number}`), text));
  return [make('h3', isNew ? `${name} (a new file)` : name), ...rows];
}

export class Saving {
  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.dialog = /** @type {HTMLDialogElement} */ (byId('saving'));
    /** Only what was shown is saved. */
    this.version = -1;
    byId('cancel-save').onclick = () => this.dialog.close();
    byId('confirm-save').onclick = () => this.finish('save');
    byId('revert').onclick = () => this.finish('revert');
    byId('keep-mine').onclick = () => editor.send('keep');
    byId('take-theirs').onclick = () => editor.send('revert');
  }

  begin() {
    const { editor } = this;
    say('save-error', '');
    editor.send('state');
    return editor.enqueue(async () => {
      if (!editor.state || !editor.state.unsaved || editor.state.conflicts.length > 0) return this.dialog.close();
      this.version = editor.state.version;
      /** @type {{files?: ChangedFile[]}} */
      const { files } = await ask('difference', editor.place);
      if (!files) return;
      byId('difference').replaceChildren(...files.flatMap(changedFileParts));
      if (!this.dialog.open) this.dialog.showModal();
    });
  }

  /** @param {'save' | 'revert'} action */
  async finish(action) {
    const error = await this.editor.send(action, () => ({ version: this.version }));
    if (!error) return this.dialog.close();
    this.begin();
    say('refusal', '');
    say('save-error', `Not ${action === 'save' ? 'saved' : 'done'}: ${error}`);
  }

  /** @param {import('./api.js').State} state */
  draw({ unsaved, canUndo, canRedo, conflicts, problem }) {
    Object.assign(byId('save-state'), { textContent: unsaved ? 'Unsaved' : '', className: unsaved ? 'unsaved' : '' });
    byId('save').toggleAttribute('disabled', !unsaved || conflicts.length > 0);
    byId('undo').toggleAttribute('disabled', !canUndo);
    byId('redo').toggleAttribute('disabled', !canRedo);
    say('problem', problem);
    byId('conflict').hidden = conflicts.length === 0;
    byId('conflict-text').textContent = `${conflicts.join(', ')} has changed on disk, and you have unsaved edits.`;
  }
}
