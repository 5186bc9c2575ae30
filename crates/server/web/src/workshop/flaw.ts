import type { Failure } from '../server/request';
import { labelOf } from './form/wording';

/** What the server finds wrong with a file, worded for a form. */
export interface Flaw {
  /** Dotted, and empty if it is about the whole file. */
  path: string;
  message: string;
  help: string;
  rule: string | null;
}

/** The server quotes keys as a text file spells them, and a form labels them in words. */
const plainly = (text: string): string =>
  text.replace(/`([a-z][a-z_]*)`/g, (_, key: string) => `“${labelOf(key)}”`).replace(/`([^`]*)`/g, '“$1”');

export function flawOf({ message, problem }: Failure): Flaw {
  const [, cause = message, rule = null] =
    /^(?:the [a-z ]+: )?(.*?)(?: \(rule (\w+)\))?$/s.exec(message) ?? [];
  const sentence = (text: string) =>
    text && plainly(text.charAt(0).toUpperCase() + text.slice(1)).replace(/(?<![.?])$/, '.');
  return { path: problem?.path ?? '', message: sentence(cause), help: sentence(problem?.help ?? ''), rule };
}
