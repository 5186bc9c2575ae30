import { exactLength } from '../app/numbers';
import { settings } from '../app/settings.svelte';
import type { Failure } from '../server/request';
import type { Problem } from '../wire/protocol';
import { capitalised } from '../words/capitals';
import { labelOf } from './form/wording';

/** What the server finds wrong with a file, worded for a form. */
export interface Flaw {
  /** Dotted, and empty if it is about the whole file. */
  path: string;
  message: string;
  help: string;
  rule: string | null;
  /** Where it begins and ends in the text of a special rule. */
  span?: [number, number];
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

/** In a rule's text, words are quoted as they are typed. */
export const quoted = (text: string): string => text.replace(/(?<!`)`([^`]+)`(?!`)/g, '“$1”');

function mistakeOf({ error, help, path, span }: Problem): Flaw {
  const [, line, cause = error] = /^[^:]*:(\d+): (.*)$/s.exec(error) ?? [];
  const sentence = (text: string) => text && quoted(capitalised(text)).replace(/(?<![.?`])$/, '.');
  const message = `${line ? `Line ${line}: ` : ''}${sentence(cause)}`;
  return { path: path ?? '', message, help: sentence(help ?? ''), rule: null, span };
}

export function flawOf({ message, problem }: Failure): Flaw {
  if (problem?.span) return mistakeOf(problem);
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
