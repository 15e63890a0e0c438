<script lang="ts">
  import { encode } from 'uqr';

  let { label, value }: { label: string; value: string } = $props();
  const code = $derived(encode(value, { ecc: 'M', border: 4 }));
  const squares = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<!-- Dark on white in either theme: not every camera reads an inverted code. -->
<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares} fill="#1d1a16" />
</svg>

<style>
  svg {
    align-self: center;
    background: #fff;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    inline-size: 13.5rem;
  }
</style>
