<!-- @component One of a few options, side by side. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly { value: T; label: string }[];
    value: T;
  }
  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label>
        <input type="radio" {name} value={option.value} bind:group={value} />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.25rem;
    padding: 0;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.4rem;
    padding: 0.2rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--raised);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: transparent;
    background: var(--ink);
    color: var(--surface);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
