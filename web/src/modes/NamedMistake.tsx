import type { JSX } from 'preact';
import type { Mistake } from '../engine/api.ts';
import './named-mistake.css';

export function NamedMistake({ mistake }: { readonly mistake: Mistake }): JSX.Element {
  return (
    <p class="named-mistake">
      <strong>{mistake.name}</strong> {mistake.lesson}
    </p>
  );
}
