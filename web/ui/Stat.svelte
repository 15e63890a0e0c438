<script lang="ts">
  import { number } from '../app/format.js';

  let { label, value, note }: { label: string; value: number | string; note?: string } = $props();
</script>

<div class="card">
  <p class="eyebrow">{label}</p>
  <p class="value">{typeof value === 'number' ? number(value) : value}</p>
  {#if note}<p class="muted small">{note}</p>{/if}
</div>

<style>
  .card {
    padding: 0.875rem 1.125rem;
  }
  .value {
    font-size: 1.75rem;
    font-weight: 750;
    line-height: 1.4;
  }
</style>
