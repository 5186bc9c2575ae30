<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    quiet?: boolean;
  }
  let { icon, label, quiet = false, ...rest }: Props = $props();

  /** These nudge something, and so are pressed in runs. */
  const NUDGES: IconName[] = ['plus', 'minus', 'clockwise', 'anticlockwise'];
</script>

<button
  type="button"
  class={['button icon', { quiet }]}
  aria-label={label}
  title={label}
  data-repeats={NUDGES.includes(icon) || null}
  {...rest}
>
  <Icon name={icon} />
</button>
