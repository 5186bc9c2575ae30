<!-- @component The sign that one side's secrets are on the screen, and the button that takes them off it. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';

  let { name, onclick }: { name: string; onclick: () => void } = $props();
</script>

<div class="inline grow" role="group" aria-label="Secrets on show">
  <Icon name="eye" />
  <p class="grow">For <b><bdi>{name}</bdi></b> only</p>
  <button type="button" class="button" {onclick}>Put away</button>
</div>

<style>
  div {
    padding: 0.2rem 0.2rem 0.2rem 0.6rem;
    border: 1px solid #e0b0ff;
    border-radius: var(--radius);
    background: #4a3568;
    line-height: 1.1;
  }
</style>
