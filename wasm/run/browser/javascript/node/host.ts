// All that the code in this folder, which runs inside QuickJS, is given from outside.

export interface Host {
  write(path: string, text: string): void;
  empty(path: string): void;
  exit(status: number): never;
  /** Ends the run. Using what Node has and this folder lacks is no fault of the program. */
  lack(what: string): never;
}

/** The build makes the bundle the body of a function, and these are its parameters. */
declare const givenHost: Host;
declare const givenInput: string;
declare const givenJson: string;

const given: { args: string[]; files: [name: string, text: string][] } = JSON.parse(givenJson);

export const host = givenHost;
export const input = givenInput;
export const { args } = given;
export const extraFiles = new Map(given.files);
