// A plain text area at first paint, which hands its text, cursor and focus to CodeMirror later.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { HowEdited } from '../../document/document.ts';
import type { CodeBox } from './code-box.ts';
import type { TextBoxProps } from './text-box-props.ts';
import './text.css';

let codeMirror: typeof import('./code-box.ts') | undefined;

/** With `ownUndo`, Ctrl+Z is left to the browser. */
export function PlainBox(props: TextBoxProps & { readonly ownUndo?: boolean }): JSX.Element {
  const { label, text, placeholder, onEdit, ownUndo } = props;
  const how = useRef<HowEdited>({ pasted: false, selected: 0 });
  return (
    <textarea
      aria-label={label}
      data-own-undo={ownUndo}
      value={text}
      placeholder={placeholder}
      readOnly={onEdit === undefined}
      spellcheck={false}
      autocapitalize="off"
      wrap="off"
      onBeforeInput={({ currentTarget: box, inputType, data }) => {
        how.current = {
          pasted: inputType === 'insertFromPaste' || (data?.length ?? 0) > 1,
          selected: box.selectionEnd - box.selectionStart,
        };
      }}
      onInput={(event) => onEdit?.(event.currentTarget.value, how.current)}
    />
  );
}

export function TextBox(props: TextBoxProps & { readonly ready: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const box = useRef<CodeBox | null>(null);
  const handover = useRef<readonly [number, number] | undefined>(undefined);
  const [loaded, setLoaded] = useState(codeMirror);

  useEffect(() => {
    if (loaded !== undefined || !props.ready) {
      return;
    }
    // If it cannot be fetched, the plain box goes on working.
    import('./code-box.ts').then(
      (module) => {
        const plain = host.current?.querySelector('textarea:focus');
        if (plain instanceof HTMLTextAreaElement) {
          handover.current = [plain.selectionStart, plain.selectionEnd];
        }
        codeMirror = module;
        setLoaded(module);
      },
      () => {},
    );
  }, [loaded, props.ready]);

  useLayoutEffect(() => {
    if (loaded !== undefined && host.current !== null) {
      box.current ??= new loaded.CodeBox(host.current, props, handover.current);
      box.current.update(props);
    }
  });
  useEffect(() => () => box.current?.destroy(), []);

  return (
    <div class="text-box" ref={host}>
      {loaded === undefined && <PlainBox {...props} />}
    </div>
  );
}
