/** Whether a key is meant for the battle, and not for a form, a dialog or the browser. */
export function isForTheGame(event: KeyboardEvent): boolean {
  const { target, ctrlKey, altKey, metaKey, defaultPrevented } = event;
  // AltGr, which some keyboards need for a bracket, arrives as Ctrl and Alt together.
  if (defaultPrevented || metaKey || ctrlKey !== altKey) return false;
  return !(target instanceof Element && target.closest('dialog, input, select, textarea'));
}
