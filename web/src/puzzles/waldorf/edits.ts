// The changes that the editor makes to a case.
import type { Cell, WaldorfEvidence } from '../../engine/api.ts';
import { put } from '../../picture/board/rows.ts';
import type { Workspace } from '../../session/workspace.ts';

export interface Letter {
  readonly cell: Cell;
  readonly letter: string;
}

export class Edits {
  constructor(
    private readonly workspace: Workspace<'waldorf'>,
    private readonly evidence: WaldorfEvidence,
  ) {}

  /** A grid has no blanks, so this is what clearing a square leaves. */
  get filler(): string {
    return this.evidence.filler;
  }

  /** A key press cannot wait for a call, so it is checked against the core's alphabet here. */
  accepts(text: string): boolean {
    const stray = [...text].find((character) => !this.evidence.alphabet.includes(character));
    if (stray !== undefined) {
      const name = stray === ' ' ? 'A space' : `"${stray}"`;
      this.workspace.notices.say(`${name} is not a letter from A to Z.`);
    }
    return stray === undefined;
  }

  write(written: readonly Letter[]): void {
    this.workspace.editor.edit(
      ({ letters, words }) => ({
        letters: written.reduce((rows, { cell, letter }) => put(rows, cell, letter), letters),
        words,
      }),
      'letters',
    );
  }

  resize(size: { readonly rows?: number; readonly columns?: number }): void {
    const { engine, editor } = this.workspace;
    editor.edit((search) => {
      const { rows = search.letters.length, columns = search.letters[0]?.length ?? 1 } = size;
      return engine.act('resize', { search, rows, columns });
    });
  }

  clear(): void {
    this.workspace.selection.focusOn(null);
    this.workspace.editor.edit(({ letters }) => ({
      letters: letters.map((row) => this.filler.repeat(row.length)),
      words: [],
    }));
  }

  /** The last new word becomes the selected one. */
  async addWords(newWords: readonly string[]): Promise<void> {
    const { editor, selection } = this.workspace;
    let index = 0;
    const added = await editor.edit(({ letters, words }) => {
      index = words.length + newWords.length - 1;
      return { letters, words: [...words, ...newWords] };
    });
    if (added) {
      selection.focusOn(index);
    }
  }

  changeWord(index: number, word: string): Promise<boolean> {
    return this.workspace.editor.setField(`word ${index}`, ({ letters, words }) => ({
      letters,
      words: words.map((old, place) => (place === index ? word : old)),
    }));
  }

  removeWord(index: number): void {
    const { editor, selection } = this.workspace;
    selection.focusOn(null);
    selection.pointAt(null);
    editor.edit(({ letters, words }) => ({ letters, words: words.toSpliced(index, 1) }));
  }
}
