// The changes that the editor makes to a case.
import type { Cell } from '../../engine/api.ts';
import { put } from '../../picture/board/rows.ts';
import type { Workspace } from '../../session/workspace.ts';

/** A grid has no blanks, so this is what clearing a square leaves. */
export const FILLER = 'x';

export interface Letter {
  readonly cell: Cell;
  readonly letter: string;
}

export class Edits {
  constructor(private readonly workspace: Workspace<'waldorf'>) {}

  /** A filter for keys, since typing cannot wait for the core. The core checks every edit again. */
  accepts(text: string): boolean {
    const [stray] = text.match(/[^a-zA-Z]/u) ?? [];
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
    const { editor } = this.workspace;
    editor.edit((search) => {
      const { rows = search.letters.length, columns = search.letters[0]?.length ?? 1 } = size;
      return editor.act('resize', { search, rows, columns });
    });
  }

  clear(): void {
    this.workspace.analysis.focus.value = null;
    this.workspace.editor.edit(({ letters }) => ({
      letters: letters.map((row) => FILLER.repeat(row.length)),
      words: [],
    }));
  }

  /** The new word becomes the selected one. */
  async addWord(word: string): Promise<void> {
    const { editor, analysis } = this.workspace;
    let index = 0;
    const added = await editor.edit(({ letters, words }) => {
      index = words.length;
      return { letters, words: [...words, word] };
    });
    if (added) {
      analysis.focus.value = index;
    }
  }

  changeWord(index: number, word: string): Promise<boolean> {
    return this.workspace.editor.edit(
      ({ letters, words }) => ({
        letters,
        words: words.map((old, place) => (place === index ? word : old)),
      }),
      `word ${index}`,
    );
  }

  removeWord(index: number): void {
    const { editor, analysis, pointedLine } = this.workspace;
    analysis.focus.value = null;
    pointedLine.value = null;
    editor.edit(({ letters, words }) => ({ letters, words: words.toSpliced(index, 1) }));
  }
}
