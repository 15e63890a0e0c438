<!-- @component Its value follows the typing after a short pause. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from './Icon.svelte';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
  let timer: ReturnType<typeof setTimeout>;

  function oninput({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    clearTimeout(timer);
    timer = setTimeout(() => (value = input.value.trim()), 200);
  }
</script>

<div class="muted">
  <Icon name="search" size={18} />
  <input
    class="input"
    type="search"
    maxlength="200"
    aria-label={label}
    placeholder={label}
    defaultValue={untrack(() => value)}
    {oninput}
  />
</div>

<style>
  div {
    align-items: center;
    display: flex;
    flex: 1 1 14rem;
  }
  div > :global(svg) {
    margin-inline-start: 0.75rem;
    position: absolute;
  }
  input {
    color: var(--ink);
    padding-inline-start: 2.4rem;
  }
</style>
