/** Written by crates/pack. */
declare const RELEASE: {
  version: string;
  /** What the first screen loads anyway. */
  first: string[];
  /** The code of the other pages, and the file reader. */
  pages: string[];
  /** Heavy parts, kept on first use or on install. */
  optional: string[];
};
