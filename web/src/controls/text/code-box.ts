// CodeMirror, driven by a text box's props. It keeps no undo history: the document has the only one.
import { standardKeymap } from '@codemirror/commands';
import { Annotation, EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from '@codemirror/view';
import type { HowEdited } from '../../document/document.ts';
import { apply, diff, NO_CHANGE, type Patch } from '../../document/patch.ts';
import { markings, offsetOf, showDiagnostics, showLines } from './markings.ts';
import { STYLE_NONCE } from './style-nonce.ts';
import { type TextBoxProps, withPlainLineEnds } from './text-box-props.ts';

/** Marks a change that came from the props, which must not be reported back as an edit. */
const fromOutside = Annotation.define<boolean>();

/** The editor takes a larger text in pieces of this many characters, with a pause after each. */
const PIECE = 400_000;

function howEdited({ startState, state, transactions }: ViewUpdate): HowEdited {
  const { from, to } = startState.selection.main;
  const selected = to - from;
  const kept = startState.doc.length - selected;
  // A phone's keyboard pastes by typing the whole text at once.
  const pasted =
    ((selected > 0 || kept === 0) && state.doc.length - kept > 1) ||
    transactions.some((each) => each.isUserEvent('input.paste'));
  return { pasted, selected };
}

export class CodeBox {
  readonly #view: EditorView;
  #props: TextBoxProps;
  /** The props that the markings were last drawn for. */
  #marked: TextBoxProps;
  /** The text in the editor, kept because asking the editor for it builds it anew. */
  #text: string;
  /** Set while a large text is still going in. */
  #nextPiece: ReturnType<typeof setTimeout> | undefined;

  constructor(
    parent: HTMLElement,
    props: TextBoxProps,
    selection?: readonly [number, number],
    more: Extension = [],
  ) {
    const text = props.text.length > PIECE ? '' : props.text;
    this.#props = { label: props.label, text };
    this.#marked = this.#props;
    this.#text = withPlainLineEnds(text);
    this.#view = new EditorView({
      parent,
      doc: this.#text,
      selection:
        selection && text !== '' ? { anchor: selection[0], head: selection[1] } : undefined,
      extensions: [more, this.#extensions(props)],
    });
    if (selection !== undefined) {
      this.#view.focus();
    }
  }

  update(props: TextBoxProps): void {
    const before = this.#props;
    this.#props = props;
    if (props.text !== before.text) {
      clearTimeout(this.#nextPiece);
      const catchUp = (): void => this.#insert(diff(this.#text, withPlainLineEnds(props.text)));
      if (props.text === this.#text) {
        this.#insert(NO_CHANGE);
      } else if (props.text.length > PIECE) {
        // Even comparing it takes a while, which must not add to the drawing of the picture.
        this.#nextPiece = setTimeout(catchUp);
      } else {
        catchUp();
      }
    } else if (this.#nextPiece === undefined) {
      this.#mark();
    }
  }

  /** Brings the markings, which need the whole text, up to date with the props. */
  #mark(): void {
    const before = this.#marked;
    const props = this.#props;
    this.#marked = props;
    const { state } = this.#view;
    if (props.diagnostics !== before.diagnostics) {
      this.send(showDiagnostics(state, props.diagnostics ?? []));
    }

    const newCaseLines =
      props.caseLines?.first !== before.caseLines?.first ||
      props.caseLines?.last !== before.caseLines?.last;
    const newHighlight = props.highlightedLine !== before.highlightedLine;
    if (props.text !== before.text || newCaseLines || newHighlight) {
      this.send(showLines(props.caseLines, props.highlightedLine));
    }
    const wanted =
      (newHighlight && props.highlightedLine) ||
      (newCaseLines && !this.#view.hasFocus && props.caseLines?.first);
    if (wanted) {
      this.scrollTo(wanted);
    }

    if (props.goTo !== undefined && props.goTo !== before.goTo) {
      const anchor = offsetOf(state.doc, props.goTo.line, props.goTo.column);
      this.send({ selection: { anchor }, scrollIntoView: true });
      this.#view.focus();
    }
  }

  destroy(): void {
    clearTimeout(this.#nextPiece);
    this.#view.destroy();
  }

  send(spec: TransactionSpec): void {
    this.#view.dispatch(spec, { annotations: fromOutside.of(true) });
  }

  #insert({ from, removed, inserted }: Patch): void {
    const piece = inserted.slice(0, PIECE);
    const rest = { from: from + piece.length, removed: '', inserted: inserted.slice(PIECE) };
    if (removed !== '' || piece !== '') {
      this.#text = apply(this.#text, { from, removed, inserted: piece });
      this.send({
        changes: { from, to: from + removed.length, insert: piece },
        selection: this.#view.hasFocus ? { anchor: rest.from } : undefined,
      });
    }

    if (rest.inserted === '') {
      this.#nextPiece = undefined;
      // The same text in one piece, which the next comparison would otherwise have to join.
      this.#text = withPlainLineEnds(this.#props.text);
      this.#mark();
    } else {
      this.#nextPiece = setTimeout(() => this.#insert(rest));
    }
  }

  /** Scrolls the box alone. CodeMirror's own scrolling would drag the whole page along. */
  scrollTo(line: number): void {
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(offsetOf(view.state.doc, line, 1)),
      write: ({ top, bottom }, { scrollDOM: box }) => {
        if (bottom < box.scrollTop + 1 || top > box.scrollTop + box.clientHeight - 20) {
          box.scrollTop = top - box.clientHeight / 4;
        }
      },
    });
  }

  #report(update: ViewUpdate): void {
    if (update.transactions.some((each) => each.annotation(fromOutside))) {
      return;
    }
    const { doc, selection } = update.state;
    if (update.docChanged) {
      const old = this.#text;
      let kept = 0;
      this.#text = '';
      update.changes.iterChanges((from, to, _from, _to, inserted) => {
        this.#text += old.slice(kept, from) + inserted.toString();
        kept = to;
      });
      this.#text += old.slice(kept);
      this.#props.onEdit?.(this.#text, howEdited(update));
    }
    // Selecting a stretch, such as the whole text, does not choose the case at its end.
    if (update.selectionSet && selection.main.empty) {
      this.#props.onCursor?.(doc.lineAt(selection.main.head).number);
    }
  }

  #extensions(props: TextBoxProps): Extension {
    const point = (event: MouseEvent, view: EditorView): void => {
      const height = event.clientY - view.documentTop;
      const block = view.lineBlockAtHeight(height);
      this.#props.onPoint?.(
        height > block.bottom ? null : view.state.doc.lineAt(block.from).number,
      );
    };

    return [
      lineNumbers(),
      markings,
      placeholder(props.placeholder ?? ''),
      keymap.of(standardKeymap),
      EditorState.readOnly.of(props.onEdit === undefined),
      // An edit while only part of a large text is in the editor would drop the rest.
      EditorState.changeFilter.of(
        (change) => this.#nextPiece === undefined || change.annotation(fromOutside) === true,
      ),
      EditorView.cspNonce.of(STYLE_NONCE),
      EditorView.contentAttributes.of({
        'aria-label': props.label,
        tabindex: '0',
        inputmode: props.onEdit === undefined ? 'none' : 'text',
      }),
      EditorView.updateListener.of((update) => this.#report(update)),
      EditorView.domEventHandlers({
        mousemove: point,
        blur: () => this.#props.onPoint?.(null),
        mouseleave: () => this.#props.onPoint?.(null),
        // The page opens a dropped file itself, in whatever encoding it has.
        drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0,
      }),
    ];
  }
}
