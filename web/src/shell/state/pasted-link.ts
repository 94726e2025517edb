import { isPuzzleId } from '../../engine/api.ts';

/** A link to a puzzle, up to its checksum. Mail may have wrapped it over several lines. */
const LINK = /#\/([\w-]+)\/\d+\/[\w%=/\r\n-]+\/[a-z\d]{7}\b/;
/** A message around a link is short. A longer text, such as a program, only mentions it. */
const MOST_OTHER_CHARACTERS = 200;

/** The fragment of the Jumpboard link that a text is, if it is one. */
export function linkIn(text: string): string | undefined {
  const [link, puzzle = ''] = LINK.exec(text) ?? [];
  const rest = link === undefined ? text : text.replace(link, '');
  const isMessage = rest.length <= MOST_OTHER_CHARACTERS && !/[;{}]|^\s*(\/\/|#) /.test(rest);
  return (isPuzzleId(puzzle) || puzzle === 'any') && isMessage
    ? link?.replace(/\s/g, '')
    : undefined;
}
