<script lang="ts">
  let {
    label,
    accept = '.toml,.txt,.md,.markdown',
    onfile,
  }: { label: string; accept?: string; onfile: (file: File) => void } = $props();
</script>

<label class="button">
  {label}
  <input
    class="unseen"
    type="file"
    {accept}
    onchange={({ currentTarget: input }) => {
      const [file] = input.files ?? [];
      if (file) onfile(file);
      // So that the same file, once mended, can be chosen again.
      input.value = '';
    }}
  />
</label>

<style>
  label {
    position: relative;
    font-weight: 400;
    cursor: pointer;
  }
</style>
