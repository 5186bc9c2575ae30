<!-- @component A rule's id, which opens the rulebook there. -->
<script lang="ts">
  import { useRuleOpener } from './links';

  interface Props {
    rule: string;
    /** False in a long list, which would otherwise take a press of Tab for each line. */
    tabbable?: boolean;
  }
  let { rule, tabbable = true }: Props = $props();
  const open = useRuleOpener();
</script>

<button type="button" aria-label="Rule {rule}" tabindex={tabbable ? 0 : -1} onclick={() => open(rule)}>
  {rule}
</button>

<style>
  button {
    min-width: 24px;
    min-height: 24px;
    padding: 0 0.2rem;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: 0.78rem;
    font-weight: 700;
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
  button:hover {
    text-decoration-style: solid;
  }
</style>
