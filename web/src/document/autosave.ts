// Keeps a document's draft up to date.
import { effect } from '@preact/signals';
import { type Content, type Document, sameContent } from './document.ts';
import type { Drafts } from './drafts.ts';

const DELAY_MS = 250;
/** No browser's storage takes more, and merely trying would stall the page. */
const MAX_CHARACTERS = 5_000_000;

export class Autosave {
  readonly #document: Document;
  readonly #drafts: Drafts;
  readonly #onFailure: () => void;
  /** Content that needs no saving: it is saved already, or was opened and not yet touched. */
  #settled: Content;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failing = false;
  #startedId: string | undefined;

  constructor(document: Document, drafts: Drafts, onFailure: () => void) {
    this.#document = document;
    this.#drafts = drafts;
    this.#onFailure = onFailure;
    this.#settled = document.content;
    drafts.switchTo(document.content);

    // Without this, undoing the opening of a draft would save the earlier text over it.
    document.aroundSwitch = (move) => {
      const saved = this.flush();
      move();
      drafts.switchTo(document.content);
      if (saved) {
        this.#settled = document.content;
      }
    };

    effect(() => {
      clearTimeout(this.#timer);
      if (!sameContent(document.content, this.#settled)) {
        this.#timer = setTimeout(() => this.flush(), DELAY_MS);
      }
    });
  }

  /** The draft that holds the work on show; undefined while saving fails. */
  get draftId(): string | undefined {
    return this.#failing ? undefined : this.#drafts.currentId;
  }

  /** Gives false if there is work that could not be saved. */
  flush(): boolean {
    const content = this.#document.content;
    if (sameContent(content, this.#settled)) {
      return true;
    }
    const fits = content.input.length + content.output.length <= MAX_CHARACTERS;
    const saved = fits && this.#drafts.save(content);
    if (saved) {
      this.#settled = content;
    } else if (!this.#failing) {
      this.#onFailure();
    }
    this.#failing = !saved;
    return saved;
  }

  /** Shows other content and leaves the present draft as it is. It is saved once it is edited. */
  visit(content: Content): void {
    this.flush();
    this.#settled = content;
    this.#open(content);
  }

  /** Like `visit`, for content that is the user's own work from the start. */
  startDraft(content: Content): void {
    this.flush();
    const isNew = !this.#drafts.list().some((draft) => sameContent(draft, content));
    this.#open(content);
    this.#startedId = isNew ? this.#drafts.currentId : undefined;
  }

  /** Takes back `startDraft`, and returns to the content from before it. */
  abandonDraft(earlier: Content): void {
    if (this.#startedId === this.#drafts.currentId) {
      this.#drafts.remove(this.#startedId);
    }
    this.#settled = earlier;
    this.#open(earlier);
  }

  #open({ input, output }: Content): void {
    this.#drafts.switchTo({ input, output });
    this.#document.change({ input, output, caseIndex: 0, opens: true });
  }
}
