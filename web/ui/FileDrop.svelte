<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    files: File[];
    hint?: string;
    accept?: string;
    multiple?: boolean;
  }

  let { label, files = $bindable(), hint, accept, multiple }: Props = $props();
  let over = $state(false);

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) files = [...input.files];
    // So that the same file can be chosen again once it has been mended.
    input.value = '';
    over = false;
  }
</script>

<label class={['stack tight', { over }]}>
  <input
    type="file"
    {accept}
    {multiple}
    onchange={take}
    ondragenter={() => (over = true)}
    ondragleave={() => (over = false)}
  />
  <Icon name="upload" size={26} />
  <strong>{label}</strong>
  {#if hint}<span class="muted small">{hint}</span>{/if}
  {#each files as file (file)}<bdi class="badge good">{file.name}</bdi>{/each}
</label>

<style>
  label {
    align-items: center;
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius);
    color: var(--accent);
    padding: 1.5rem 1rem;
    position: relative;
    text-align: center;
  }
  label:hover,
  label:focus-within,
  .over {
    background: var(--paper);
    border-color: var(--accent);
    border-style: solid;
  }
  input {
    block-size: 100%;
    cursor: pointer;
    inline-size: 100%;
    inset: 0;
    opacity: 0;
    position: absolute;
  }
  bdi {
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
