// The changes that the editor makes to a case.
import type { Cell, WaldorfEvidence } from '../../engine/api.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import { put } from '../../picture/board/rows.ts';

export interface Letter {
  readonly cell: Cell;
  readonly letter: string;
}

export class Edits {
  constructor(
    private readonly context: SolveContext<'waldorf'>,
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
      this.context.notices.say(`${name} is not a letter from A to Z.`);
    }
    return stray === undefined;
  }

  write(written: readonly Letter[]): void {
    this.context.editor.edit(
      ({ letters, words }) => ({
        letters: written.reduce((rows, { cell, letter }) => put(rows, cell, letter), letters),
        words,
      }),
      'letters',
    );
  }

  resize(size: { readonly rows?: number; readonly columns?: number }): void {
    const { engine, editor } = this.context;
    editor.edit((search) => {
      const { rows = search.letters.length, columns = search.letters[0]?.length ?? 1 } = size;
      return engine.act('resize', { search, rows, columns });
    });
  }

  clear(): void {
    this.context.selection.focusOn(null);
    this.context.editor.edit(({ letters }) => ({
      letters: letters.map((row) => this.filler.repeat(row.length)),
      words: [],
    }));
  }

  /** The last new word becomes the selected one. */
  async addWords(newWords: readonly string[]): Promise<void> {
    const { editor, selection } = this.context;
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
    return this.context.editor.setField(`word ${index}`, ({ letters, words }) => ({
      letters,
      words: words.map((old, place) => (place === index ? word : old)),
    }));
  }

  removeWord(index: number): void {
    const { editor, selection } = this.context;
    selection.focusOn(null);
    selection.pointAt(null);
    editor.edit(({ letters, words }) => ({ letters, words: words.toSpliced(index, 1) }));
  }
}
