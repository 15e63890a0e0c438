<!-- @component Radio buttons, drawn as chips, or as a column of cards when any has a hint. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    value: T;
    options: { value: T; label: string; hint?: string }[];
    hideLabel?: boolean;
    required?: boolean;
    column?: boolean;
  }

  let { label, value = $bindable(), options, hideLabel, required, column }: Props = $props();
  const name = $props.id();
  const cards = $derived(column || options.some((option) => option.hint));
</script>

<fieldset>
  <legend class={hideLabel ? 'visually-hidden' : 'label'}>{label}</legend>
  <div class={cards ? 'stack tight' : 'row tight'}>
    {#each options as option (option.value)}
      <label class={{ cards, chosen: option.value === value }}>
        <input type="radio" {name} {required} value={option.value} bind:group={value} />
        <span>
          <bdi>{option.label}</bdi>
          {#if option.hint}<span class="muted small hint">{option.hint}</span>{/if}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-block-end: 0.375rem;
  }
  label {
    align-items: center;
    background: var(--surface);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    cursor: pointer;
    display: flex;
    gap: 0.5rem;
    min-block-size: 2.75rem;
    padding: 0.3rem 0.8rem;
  }
  .cards {
    gap: 0.75rem;
    padding-block: 0.6rem;
  }
  .chosen {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  .hint {
    display: block;
  }
</style>
