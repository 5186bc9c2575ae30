<!-- @component Puts a dot on the tab's icon for as long as it is mounted. -->
<script lang="ts">
  $effect(() => {
    const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!icon) return;
    const usual = icon.href;
    icon.href = `${import.meta.env.BASE_URL}your-move.svg`;
    return () => (icon.href = usual);
  });
</script>
