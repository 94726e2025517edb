// Follows a document, and saves it to the current draft. Each line of work has a draft of its own,
// so neither an opened link nor a second browser tab can overwrite another.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Content, type Document, sameContent } from './document.ts';
import { destinationOf, type Replacement } from './draft-policy.ts';
import { type Drafts, newDraftId } from './drafts.ts';

const DELAY_MS = 250;
/** No browser's storage takes more, and merely trying would stall the page. */
const MAX_CHARACTERS = 5_000_000;

interface CurrentDraft {
  readonly id: string;
  /** What storage held for it when this page last read or wrote it. */
  readonly stored?: Content;
  /** True if it was in storage before this page turned to it. */
  readonly existed: boolean;
}

export class Autosave {
  readonly #draft = signal<CurrentDraft>({ id: '', existed: false });
  readonly #failing = signal(false);

  /** The draft that the document is saved to. It is in storage only after its first save. */
  readonly draftId = computed(() => this.#draft.value.id);
  /** True from a save that failed until one that succeeds. */
  readonly failing: ReadonlySignal<boolean> = this.#failing;

  /** The document as last seen. A replaced text is saved from here, after the document lost it. */
  #content: Content;
  #replacement: Replacement | null = null;
  /** Content that needs no saving: it is saved already, or was opened and not yet edited. */
  #clean: Content;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    document: Document,
    private readonly drafts: Drafts,
  ) {
    this.#content = document.content;
    this.#clean = document.content;
    this.#turnTo(document.content);

    effect(() => {
      const { content } = document;
      const replacement = document.replacement.value;
      untracked(() => this.#follow(content, replacement));
    });
  }

  /** Saves at once. Gives false if there is work that could not be saved. */
  flush(): boolean {
    const content = this.#content;
    if (sameContent(content, this.#clean)) {
      return true;
    }

    const fits = content.input.length + content.output.length <= MAX_CHARACTERS;
    const saved = fits && this.#save(content);
    if (saved) {
      this.#clean = content;
    }
    this.#failing.value = !saved;
    return saved;
  }

  /** Gives up the current draft, and deletes it unless it is older work with the same text. */
  discardDraft(): void {
    const { id, existed } = this.#draft.value;
    this.#clean = this.#content;
    if (!existed) {
      this.drafts.remove(id);
    }
  }

  #follow(content: Content, replacement: Replacement | null): void {
    const isNewText = replacement !== null && replacement !== this.#replacement;
    const destination = isNewText ? destinationOf(replacement) : 'current draft';

    if (destination !== 'current draft') {
      this.flush();
      this.#turnTo(content);
    }
    if (destination === 'new draft once edited') {
      this.#clean = content;
    }
    this.#content = content;
    this.#replacement = replacement;

    clearTimeout(this.#timer);
    if (!sameContent(content, this.#clean)) {
      this.#timer = setTimeout(() => this.flush(), DELAY_MS);
    }
  }

  /** Later saves go to the draft that holds this content, or else to a new one. */
  #turnTo(content: Content): void {
    const stored = this.drafts.holding(content);
    this.#draft.value = { id: stored?.id ?? newDraftId(), stored, existed: stored !== undefined };
  }

  #save(content: Content): boolean {
    if (this.#mustTurnAway(content)) {
      this.#turnTo(content);
    }

    const draft = this.#draft.value;
    const saved = this.drafts.put({ ...content, id: draft.id, savedAt: Date.now() });
    if (saved) {
      this.#draft.value = { ...draft, stored: content };
    }
    return saved;
  }

  /** True if saving here would duplicate a draft, or overwrite another browser tab's work. */
  #mustTurnAway(content: Content): boolean {
    const { id, stored } = this.#draft.value;
    const storedNow = this.drafts.get(id);
    if (storedNow === undefined) {
      return this.drafts.holding(content) !== undefined;
    }
    return stored === undefined || !sameContent(storedNow, stored);
  }
}
