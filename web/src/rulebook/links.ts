import { createContext } from 'svelte';

/** Opens the rulebook of the game on the page at a rule, or with null at its start. */
export const [useRuleOpener, provideRuleOpener] = createContext<(rule: string | null) => void>();
