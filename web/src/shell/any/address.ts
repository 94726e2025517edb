// The Any problem tab's address. A history entry names the saved problem and the view on show, and
// a link stays in the address for as long as its problem is not saved.
import { batch, effect } from '@preact/signals';
import { decodeProblemLink } from '../../../../wasm/api/link.ts';
import { parseProblem } from '../../../../wasm/judge/problems/own-problem.ts';
import type { Origin } from '../../document/origin.ts';
import type { AnyTab, AnyView } from '../../modes/any/any-tab.ts';
import { COVERS } from '../../session/covers.ts';
import { coverIn } from '../state/address.ts';
import { HistoryWriter } from '../state/history-writer.ts';
import type { Session } from '../state/session.ts';

const UNREADABLE =
  'This link holds a problem that this Jumpboard cannot read. It may need an update.';

interface EntryState {
  readonly problem?: string;
  readonly view?: AnyView;
}

function isShown(): boolean {
  return coverIn(location.hash) === 'any';
}

export class AnyAddress {
  readonly #history = new HistoryWriter();
  #link?: { readonly fragment: string; readonly origin: Origin };
  /** What the current history entry says. Undefined while it is being read. */
  #entry?: { readonly view: AnyView; readonly text: string };

  constructor(
    private readonly session: Session,
    private readonly tab: AnyTab,
  ) {}

  start(): void {
    addEventListener('popstate', () => this.#read());
    this.#read();
    effect(() => this.#write());
  }

  #read(): void {
    this.#history.cancel();
    this.#entry = undefined;
    if (!isShown()) {
      return;
    }

    const { problem, view = 'program' } = (history.state ?? {}) as EntryState;
    batch(() => {
      if (/^#\/any(\/(debug)?)?$/.test(location.hash)) {
        this.#resume(problem);
      } else {
        this.#openLink(location.hash);
      }
      this.tab.show(view);
    });
    this.#entry = { view, text: '' };
    this.#write();
  }

  #resume(id = ''): void {
    const { drafts, autosave } = this.tab.problems;
    const problem =
      id === autosave.draftId.value ? undefined : parseProblem(drafts.get(id)?.input ?? '');
    if (problem !== undefined) {
      this.tab.problems.open(problem, 'saved work');
    }
  }

  #openLink(fragment: string): void {
    const { problems } = this.tab;
    const { notices } = this.session;
    const link = decodeProblemLink(fragment);
    const problem = link.ok ? parseProblem(link.problem) : undefined;
    if (problem === undefined) {
      const message = `${link.ok ? UNREADABLE : link.error.message} Nothing was opened from it.`;
      notices.show({ message, lasting: true });
      return;
    }

    problems.open({ ...problem, package: undefined }, 'link');
    const step = link.ok && link.step;
    this.tab.linkedStep.value = step ? { ...step, problem: problems.problem.value.id } : null;
    this.#link = { fragment, origin: problems.document.origin.value };
    const work = problems.autosave.lastWork;
    if (work !== undefined && problems.drafts.holding(problems.document.content) === undefined) {
      notices.show({
        message: 'This problem came from a link. Your own work is kept.',
        action: { label: 'Back to my work', run: () => this.#resume(work.id) },
      });
    }
  }

  #write(): void {
    const { document, autosave } = this.tab.problems;
    const view = this.tab.view.value;
    const state: EntryState = { problem: autosave.draftId.value, view };
    const isLinked = document.origin.value === this.#link?.origin && !document.edited;
    const url = (isLinked && this.#link?.fragment) || COVERS.any;
    // The signals are read before this return, so that the effect always subscribes to them.
    if (this.#entry === undefined || !isShown()) {
      return;
    }

    const text = JSON.stringify([state, url]);
    if (view !== this.#entry.view) {
      this.#history.push(state, url);
    } else if (text !== this.#entry.text) {
      this.#history.replace(state, url);
    }
    this.#entry = { view, text };
  }
}
