import { isTyping } from '../app/shortcuts';

/** Whether a key is meant for the battle, and not for a form, a dialog or the browser. */
export function isForTheGame(event: KeyboardEvent): boolean {
  const { ctrlKey, altKey, metaKey, defaultPrevented } = event;
  // AltGr, which some keyboards need for a bracket, arrives as Ctrl and Alt together.
  return !defaultPrevented && !metaKey && ctrlKey === altKey && !isTyping(event);
}
