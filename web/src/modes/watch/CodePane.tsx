// A listing that keeps its lit line in view.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useSize } from '../../controls/hooks.ts';
import { clamp } from '../../numbers.ts';
import { type CodeLine, SKIPPED } from './listing.ts';

interface CodePaneProps {
  readonly label: string;
  readonly kind: 'source-code' | 'pseudocode';
  readonly lines: readonly CodeLine[];
  readonly lit: number | undefined;
  /** The line to show at the top, if the lit one is then in view too. */
  readonly top: number;
  /** The lines that a mistake has put in. */
  readonly changed?: readonly number[];
  /** Where the callers wait. */
  readonly waiting?: ReadonlySet<number>;
  /** The lines that never ran. */
  readonly dimmed?: ReadonlySet<number>;
  readonly remarks?: ReadonlyMap<number, string>;
}

function scrollTo(list: HTMLElement, top: number, lit: number): void {
  const row = (number: number) => list.querySelector<HTMLElement>(`[data-line="${number}"]`);
  const litRow = row(lit);
  if (litRow === null) {
    return;
  }
  const freeHeight = list.clientHeight - litRow.offsetHeight;
  const lowest = litRow.offsetTop - freeHeight + Math.min(freeHeight / 2, 2 * litRow.offsetHeight);
  list.scrollTop = clamp(
    row(top)?.offsetTop ?? 0,
    Math.min(lowest, litRow.offsetTop),
    litRow.offsetTop,
  );
}

function Row({
  line,
  lit,
  changed,
  waiting,
  dimmed,
  remarks,
}: CodePaneProps & { readonly line: CodeLine }): JSX.Element {
  const { number, text, tokens } = line;
  const remark = remarks?.get(number);
  const isChanged = changed?.includes(number);
  const classes = [
    isChanged && 'changed',
    waiting?.has(number) && 'waiting',
    dimmed?.has(number) && 'dimmed',
    remark === SKIPPED && 'skipped',
  ];
  const code = useMemo(
    () => (
      <code>
        {tokens.map((token, index) => (
          <span key={index} class={token.classes || undefined}>
            {index === 0 ? token.text.trimStart() : token.text}
          </span>
        ))}
      </code>
    ),
    [tokens],
  );
  return (
    <li
      data-line={number}
      class={classes.filter(Boolean).join(' ') || undefined}
      aria-current={number === lit}
      style={{ '--indent': Math.max(0, text.search(/\S/)) }}
    >
      {code}
      {isChanged && <mark>changed</mark>}
      {remark && <samp>{remark}</samp>}
    </li>
  );
}

export function CodePane(props: CodePaneProps): JSX.Element {
  const { label, kind, lines, lit, top } = props;
  const [list, { width, height }] = useSize<HTMLOListElement>();
  useLayoutEffect(() => {
    if (list.current !== null) {
      scrollTo(list.current, top, lit ?? top);
    }
  }, [lines, top, lit, width, height]);

  return (
    <ol
      ref={list}
      class={`code-pane cropped ${kind}`}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      style={{ '--lines': lines.length }}
    >
      {lines.map((line) => (
        <Row key={line.number} {...props} line={line} />
      ))}
    </ol>
  );
}
