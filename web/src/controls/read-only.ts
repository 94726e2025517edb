import { createContext } from 'preact';

/**
 * True where a picture is only looked at. Boards and fields then take no edits, and whatever has
 * the class "editing" is hidden. Exported pictures leave that class out too.
 */
export const ReadOnly = createContext(false);
