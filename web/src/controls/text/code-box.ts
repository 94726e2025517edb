// CodeMirror, driven by a text box's props. It keeps no undo history: the document has the only one.
import { standardKeymap } from '@codemirror/commands';
import { Annotation, EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { EditorView, keymap, placeholder, type ViewUpdate } from '@codemirror/view';
import { h, render } from 'preact';
import { diff } from '../../document/patch.ts';
import { startOfLine, withPlainLineEnds } from '../../lines.ts';
import { Pager } from '../Pager.tsx';
import {
  linesBefore,
  markings,
  numberAfter,
  offsetOf,
  showDiagnostics,
  showLines,
} from './markings.ts';
import {
  boxTextOf,
  isWhole,
  PART_SIZE,
  type Part,
  partAround,
  withLines,
  withText,
} from './part.ts';
import { STYLE_NONCE } from './style-nonce.ts';
import type { TextBoxProps } from './text-box-props.ts';

/** Marks a change that came from the props, which must not be reported back as an edit. */
const fromOutside = Annotation.define<boolean>();

/** This stands for the whole text, even if the editor holds only a part. */
function isAllSelected({ selection, doc }: EditorState): boolean {
  return doc.length > 0 && selection.main.to - selection.main.from === doc.length;
}

function wasPasted({ startState, state, transactions }: ViewUpdate): boolean {
  const { from, to } = startState.selection.main;
  const kept = startState.doc.length - (to - from);
  // A phone's keyboard pastes by typing the whole text at once.
  return (
    ((to > from || kept === 0) && state.doc.length - kept > 1) ||
    transactions.some((each) => each.isUserEvent('input.paste'))
  );
}

export class CodeBox {
  readonly #view: EditorView;
  readonly #pager = document.createElement('div');
  #props: TextBoxProps;
  #part: Part;

  constructor(
    parent: HTMLElement,
    props: TextBoxProps,
    selection?: readonly [number, number],
    more: Extension = [],
  ) {
    this.#props = { label: props.label, text: props.text };
    this.#part = partAround(props.text, 0);
    this.#view = new EditorView({
      parent,
      doc: boxTextOf(this.#part),
      selection:
        selection && isWhole(this.#part) ? { anchor: selection[0], head: selection[1] } : undefined,
      extensions: [more, this.#extensions(props)],
    });
    parent.append(this.#pager);
    this.#drawPager();
    if (selection !== undefined) {
      this.#view.focus();
    }
  }

  update(props: TextBoxProps): void {
    const before = this.#props;
    this.#props = props;
    if (props.text !== before.text && props.text !== this.#part.text) {
      this.#hold(withText(this.#part, props.text));
    }
    if (props.diagnostics !== before.diagnostics) {
      this.#underline();
    }

    const newCaseLines =
      props.caseLines?.first !== before.caseLines?.first ||
      props.caseLines?.last !== before.caseLines?.last;
    const newHighlight = props.highlightedLine !== before.highlightedLine;
    if (newCaseLines || newHighlight) {
      this.send(showLines(props.caseLines, props.highlightedLine));
    }
    const wanted =
      (newHighlight && props.highlightedLine) ||
      (newCaseLines && !this.#view.hasFocus && props.caseLines?.first);
    if (wanted) {
      this.scrollTo(wanted);
    }

    if (props.goTo !== undefined && props.goTo !== before.goTo) {
      this.#turnTo(props.goTo.line);
      const anchor = offsetOf(this.#view.state, props.goTo.line, props.goTo.column);
      this.send({ selection: { anchor }, scrollIntoView: true });
      this.#view.focus();
    }
  }

  destroy(): void {
    render(null, this.#pager);
    this.#view.destroy();
  }

  send(spec: TransactionSpec): void {
    this.#view.dispatch(spec, { annotations: fromOutside.of(true) });
  }

  /** Scrolls the box alone. CodeMirror's own scrolling would drag the whole page along. */
  scrollTo(line: number): void {
    this.#turnTo(line);
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(offsetOf(view.state, line, 1)),
      write: ({ top, bottom }, { scrollDOM: box }) => {
        if (bottom < box.scrollTop + 1 || top > box.scrollTop + box.clientHeight - 20) {
          box.scrollTop = top - box.clientHeight / 4;
        }
      },
    });
  }

  #turnTo(line: number): void {
    const { text, linesBefore: before } = this.#part;
    const isHeld = line > before && line <= before + this.#view.state.doc.lines;
    if (!isHeld && !isWhole(this.#part)) {
      this.#hold(partAround(text, startOfLine(text, line)));
    }
  }

  /** Makes the editor hold this part, by the smallest change. */
  #hold(part: Part): void {
    this.#part = part;
    const { from, removed, inserted } = diff(this.#view.state.doc.toString(), boxTextOf(part));
    if (removed !== '' || inserted !== '') {
      this.send({
        changes: { from, to: from + removed.length, insert: inserted },
        selection: this.#view.hasFocus ? { anchor: from + inserted.length } : undefined,
      });
    }
    this.#showPlace();
  }

  /** Brings the line numbers and the pager into step with the part. */
  #showPlace(): void {
    if (this.#view.state.facet(linesBefore) !== this.#part.linesBefore) {
      this.send(numberAfter(this.#part.linesBefore));
      this.#underline();
    }
    this.#drawPager();
  }

  #underline(): void {
    this.send(showDiagnostics(this.#view.state, this.#props.diagnostics ?? []));
  }

  #drawPager(): void {
    const { linesBefore: first, linesAfter } = this.#part;
    const end = first + this.#view.state.doc.lines;
    const onShow = (index: number): void => this.scrollTo(index + 1);
    const pager = h(Pager, { items: 'lines', first, end, count: end + linesAfter, onShow });
    render(isWhole(this.#part) ? null : pager, this.#pager);
  }

  /** What an edit, which began in this state, makes of the part. */
  #edited(start: EditorState, lines: string): { part: Part; selected: number } {
    const { from, to } = start.selection.main;
    return isAllSelected(start)
      ? { part: withLines(partAround('', 0), lines), selected: this.#part.text.length }
      : { part: withLines(this.#part, lines), selected: to - from };
  }

  #report(update: ViewUpdate): void {
    if (update.transactions.some((each) => each.annotation(fromOutside))) {
      return;
    }
    const { doc, selection } = update.state;
    if (update.docChanged) {
      const { part, selected } = this.#edited(update.startState, doc.toString());
      this.#part = part;
      this.#showPlace();
      this.#props.onEdit?.(part.text, { pasted: wasPasted(update), selected });
    }
    // Selecting a stretch, such as the whole text, does not choose the case at its end.
    if (update.selectionSet && selection.main.empty) {
      this.#props.onCursor?.(this.#part.linesBefore + doc.lineAt(selection.main.head).number);
    }
  }

  /** The editor never sees all of a long paste, only the part around its end. */
  #takeLongPaste(event: ClipboardEvent, { state }: EditorView): boolean {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= PART_SIZE || state.readOnly) {
      return false;
    }
    const { from, to } = state.selection.main;
    const lines = state.sliceDoc(0, from) + withPlainLineEnds(pasted) + state.sliceDoc(to);
    const { part, selected } = this.#edited(state, lines);
    const end = part.to - (state.doc.length - to);
    this.#hold(partAround(part.text, end));
    this.send({ selection: { anchor: end - this.#part.from }, scrollIntoView: true });
    this.#props.onEdit?.(part.text, { pasted: true, selected });
    return true;
  }

  #extensions(props: TextBoxProps): Extension {
    const point = (event: MouseEvent, view: EditorView): void => {
      const height = event.clientY - view.documentTop;
      const block = view.lineBlockAtHeight(height);
      const line = this.#part.linesBefore + view.state.doc.lineAt(block.from).number;
      this.#props.onPoint?.(height > block.bottom ? null : line);
    };
    // The editor's own command then moves the cursor.
    const turningTo = (line: number) => (): boolean => {
      this.#turnTo(line);
      return false;
    };

    return [
      markings,
      placeholder(props.placeholder ?? ''),
      keymap.of([
        { key: 'Mod-Home', mac: 'Cmd-ArrowUp', run: turningTo(1) },
        { key: 'Mod-End', mac: 'Cmd-ArrowDown', run: turningTo(Number.POSITIVE_INFINITY) },
        ...standardKeymap,
      ]),
      EditorState.readOnly.of(props.onEdit === undefined),
      EditorView.clipboardOutputFilter.of((text, state) =>
        isAllSelected(state) && !isWhole(this.#part) ? this.#part.text : text,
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
        paste: (event, view) => this.#takeLongPaste(event, view),
        // The page opens a dropped file itself, in whatever encoding it has.
        drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0,
      }),
    ];
  }
}
