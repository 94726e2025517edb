// Follows a document, and saves it. Each origin has a draft of its own, so only editing a text can
// change what is saved of it, and an edit that replaces most of the text is saved beside it.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Content, type Document, sameContent } from './document.ts';
import { type Draft, type Drafts, newDraftId } from './drafts.ts';
import { type Origin, replacesMost } from './origin.ts';

const DELAY_MS = 250;
/** No browser's storage takes more, and merely trying would stall the page. */
const MAX_CHARACTERS = 5_000_000;
const BLANK: Content = { input: '', output: '' };

/** Where the text of one origin is saved. */
interface DraftSlot {
  readonly id: string;
  /** True if the draft was in storage before this page turned to it. */
  readonly existed: boolean;
  /** What storage held when this page last read or wrote it. */
  readonly stored?: Draft;
  /** Content that needs no saving: it is saved already, or was opened and not yet edited. */
  readonly clean: Content;
}

export class Autosave {
  readonly #slot = signal<DraftSlot>({ id: '', existed: false, clean: BLANK });
  readonly #failing = signal(false);
  readonly #hasSaved = signal(false);
  readonly #unsaved = signal<readonly Origin[]>([]);

  /** The draft that the document is saved to. It is in storage only after its first save. */
  readonly draftId = computed(() => this.#slot.value.id);
  /** True while the text on show could not be saved. */
  readonly failing: ReadonlySignal<boolean> = this.#failing;
  /** The replaced texts that could not be saved, oldest first. Only the undo history has them. */
  readonly unsaved: ReadonlySignal<readonly Origin[]> = this.#unsaved;
  /** True once this page has written a draft. */
  readonly hasSaved: ReadonlySignal<boolean> = this.#hasSaved;

  /** The slots of replaced texts, for when Undo or Redo brings one back. */
  readonly #earlierSlots = new WeakMap<Origin, DraftSlot>();
  /** The document as last seen. A replaced text is saved from here, after the document lost it. */
  #content: Content;
  #origin: Origin;
  #lastWorkId = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    document: Document,
    private readonly drafts: Drafts,
  ) {
    this.#content = document.content;
    this.#origin = document.origin.value;
    this.#slot.value = this.#newSlot(this.#content);

    effect(() => {
      const { content } = document;
      const origin = document.origin.value;
      untracked(() => this.#follow(content, origin));
    });
  }

  /** The draft that was last on show here, or else the newest. */
  get lastWork(): Draft | undefined {
    return this.drafts.get(this.#lastWorkId) ?? this.drafts.list()[0];
  }

  /** Saves at once. Gives false if there is work that could not be saved. */
  flush(): boolean {
    return batch(() => {
      const edited = !sameContent(this.#content, this.#slot.value.clean);
      const saved = !(edited || this.#changedElsewhere()) || this.#save(edited);
      this.#failing.value = !saved;
      this.#lastWorkId = this.#slot.value.stored?.id ?? this.#lastWorkId;
      return saved;
    });
  }

  /** For a text that is moving to another puzzle. Older work with the same text is left alone. */
  discardDraft(): void {
    const { id, existed } = this.#slot.value;
    if (!existed && !this.#changedElsewhere()) {
      this.drafts.remove(id);
    }
    this.#slot.value = this.#newSlot(this.#content);
  }

  #follow(content: Content, origin: Origin): void {
    const isNewText = origin !== this.#origin;
    if (isNewText) {
      const others = this.#unsaved.value.filter((each) => each !== origin);
      this.#unsaved.value = this.flush() ? others : [...others, this.#origin];
      this.#earlierSlots.set(this.#origin, this.#slot.value);
    }
    this.#content = content;
    this.#origin = origin;
    if (isNewText) {
      const clean = origin.savedAtOnce ? BLANK : content;
      this.#slot.value = this.#earlierSlots.get(origin) ?? this.#newSlot(clean);
    }

    clearTimeout(this.#timer);
    if (!sameContent(content, this.#slot.value.clean)) {
      this.#timer = setTimeout(() => this.flush(), DELAY_MS);
    }
  }

  /** A draft that already holds this very text serves as the new one. */
  #newSlot(clean: Content): DraftSlot {
    const stored = this.drafts.holding(this.#content);
    return { id: stored?.id ?? newDraftId(), existed: stored !== undefined, stored, clean };
  }

  /** True if another browser tab has edited the draft since this one last saw it. */
  #changedElsewhere(): boolean {
    const { id, stored } = this.#slot.value;
    const storedNow = this.drafts.get(id);
    return storedNow !== undefined && !(stored && sameContent(storedNow, stored));
  }

  /** False if saving to the current draft would lose work, or make a second copy of some. */
  #continuesDraft(): boolean {
    const { stored } = this.#slot.value;
    const fits = stored
      ? !replacesMost(stored.input, this.#content.input)
      : this.drafts.holding(this.#content) === undefined;
    return fits && !this.#changedElsewhere();
  }

  #save(edited: boolean): boolean {
    const content = this.#content;
    if (content.input.length + content.output.length > MAX_CHARACTERS) {
      return false;
    }

    const before = this.#slot.value;
    const slot = this.#continuesDraft() ? before : this.#newSlot(before.clean);
    const draft = {
      ...content,
      id: slot.id,
      name: slot.stored?.name ?? before.stored?.name ?? this.#origin.name,
      // A copy made only because another tab edited the draft must not count as the newest work.
      savedAt: edited ? Date.now() : (before.stored?.savedAt ?? Date.now()),
    };
    if (!this.drafts.put(draft)) {
      return false;
    }
    this.#slot.value = { ...slot, stored: draft, clean: content };
    this.#hasSaved.value = true;
    return true;
  }
}
