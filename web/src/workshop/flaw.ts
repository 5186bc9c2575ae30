import { exactLength } from '../app/numbers';
import { settings } from '../app/settings.svelte';
import type { Failure } from '../server/request';
import { capitalised } from '../words/capitals';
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

/** The server gives a range in the inches that it was sent, and the form shows the player's own unit. */
function inOwnUnit(text: string): string {
  const range = /(?:from [-\d.]+ to|at least|at most) [-\d.]+ inches(?:, not [-\d.]+)?/;
  return text.replace(range, (words) =>
    words
      .replace(' inches', '')
      .replace(/-?[\d.]+/g, (inches) => exactLength(Number(inches), settings.scale)),
  );
}

export function flawOf({ message, problem }: Failure): Flaw {
  const [, cause = message, rule = null] =
    /^(?:the [a-z ]+: )?(.*?)(?: \(rule (\w+)\))?$/s.exec(message) ?? [];
  const sentence = (text: string) => text && plainly(capitalised(text)).replace(/(?<![.?])$/, '.');
  return {
    path: problem?.path ?? '',
    message: sentence(inOwnUnit(cause)),
    help: sentence(problem?.help ?? ''),
    rule,
  };
}
