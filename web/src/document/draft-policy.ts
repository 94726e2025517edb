// The one place that decides whether a new text continues the current draft or starts another.
// An edit always continues it. A whole new text is saved according to where it came from.

export type Destination = 'current draft' | 'new draft' | 'new draft once edited';

const DESTINATIONS = {
  'paste or file': 'current draft',
  example: 'current draft',
  'paste in another tab': 'new draft',
  'puzzle maker': 'new draft',
  link: 'new draft once edited',
  'dealt game': 'new draft once edited',
  'saved work': 'new draft once edited',
} as const satisfies Record<string, Destination>;

export type Source = keyof typeof DESTINATIONS;

/** The arrival of a whole new text. */
export interface Replacement {
  readonly source: Source;
  /** True if Undo or Redo has crossed it, in either direction. */
  readonly byHistory: boolean;
}

/** Where a draft with the very same text exists already, that draft serves as the new one. */
export function destinationOf({ source, byHistory }: Replacement): Destination {
  const destination = DESTINATIONS[source];
  // Undo and Redo only return to an earlier text, which gives nothing new to save.
  return byHistory && destination === 'new draft' ? 'new draft once edited' : destination;
}
