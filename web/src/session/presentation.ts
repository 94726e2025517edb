// Whether a tab is shown for a projector, and whether its answer is kept back.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Document } from '../document/document.ts';
import type { Origin } from '../document/origin.ts';

export class Presentation {
  readonly #isOn = signal(false);
  /** The text that came in a link with its answer hidden. */
  readonly #hiddenText = signal<Origin | null>(null);
  readonly #revealed = signal(false);

  readonly isOn: ReadonlySignal<boolean> = this.#isOn;
  readonly hiddenByLink = computed(() => this.#hiddenText.value === this.document.origin.value);

  /** An answer that a link hides is shown once for all cases; on a projector, case by case. */
  readonly answerHidden = computed(() =>
    this.#isOn.value ? !this.#revealed.value : this.hiddenByLink.value,
  );

  constructor(private readonly document: Document) {
    for (const change of [document.input, document.caseIndex]) {
      change.subscribe(() => {
        this.#revealed.value = false;
      });
    }
  }

  present(isOn: boolean): void {
    batch(() => {
      this.#isOn.value = isOn;
      this.#revealed.value = false;
    });
  }

  /** Holds until the answer is asked for, or another text is opened. */
  hideByLink(isHidden: boolean): void {
    this.#hiddenText.value = isHidden ? this.document.origin.value : null;
  }

  showAnswer(isShown: boolean): void {
    if (this.#isOn.value) {
      this.#revealed.value = isShown;
    } else {
      this.hideByLink(!isShown);
    }
  }
}
