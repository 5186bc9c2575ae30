/** Whether a key is meant for the battle, and not for a form, a dialog or the browser. */
export function isForTheGame({ target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  // AltGr, which some keyboards need for a bracket, arrives as Ctrl and Alt together.
  if (metaKey || ctrlKey !== altKey) return false;
  return !(target instanceof Element && target.closest('dialog, input, select, textarea'));
}
