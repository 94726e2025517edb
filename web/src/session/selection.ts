// What the user has picked, or points at, within the current case.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { Document } from '../document/document.ts';
import type { Cell } from '../engine/api.ts';

export class Selection {
  readonly #focus = signal<number | null>(null);
  readonly #pointedLine = signal<number | null>(null);
  readonly #held = signal<Cell | null>(null);
  readonly #showsUserAnswer = signal(true);

  /** The part of the case that the evidence should explain, in the puzzle's own numbering. */
  readonly focus: ReadonlySignal<number | null> = this.#focus;
  /** The line of the case's answer that is pointed at, in the text or the picture. From 0. */
  readonly pointedLine: ReadonlySignal<number | null> = this.#pointedLine;
  /** The square of the piece that is picked up. Any change of the text puts it down. */
  readonly held: ReadonlySignal<Cell | null> = this.#held;
  /** For a picture that can show either the user's answer or ours. */
  readonly showsUserAnswer: ReadonlySignal<boolean> = this.#showsUserAnswer;

  constructor(document: Document) {
    for (const change of [document.origin, document.caseIndex]) {
      change.subscribe(() => this.clear());
    }
    document.input.subscribe(() => this.hold(null));
    // A new output is there to be looked at, whatever was picked before.
    document.output.subscribe(() => this.#showWholeCase());
  }

  clear(): void {
    batch(() => {
      this.#showWholeCase();
      this.pointAt(null);
      this.hold(null);
    });
  }

  focusOn(part: number | null): void {
    this.#focus.value = part;
  }

  pointAt(line: number | null): void {
    this.#pointedLine.value = line;
  }

  hold(square: Cell | null): void {
    this.#held.value = square;
  }

  showUserAnswer(shows: boolean): void {
    this.#showsUserAnswer.value = shows;
  }

  #showWholeCase(): void {
    this.focusOn(null);
    this.showUserAnswer(true);
  }
}
