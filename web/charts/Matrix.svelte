<script lang="ts">
  import { number } from '../app/format.js';
  import Table from '../ui/Table.svelte';

  interface Props {
    label: string;
    rows: string[];
    columns: string[];
    values: number[][];
  }

  let { label, rows, columns, values }: Props = $props();
  const highest = $derived(Math.max(1, ...values.flat()));
</script>

<Table {label}>
  <thead>
    <tr>
      <td></td>
      {#each columns as column, index (index)}<th scope="col"><bdi>{column}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each values as row, y (y)}
      <tr>
        <th scope="row"><bdi>{rows[y]}</bdi></th>
        {#each row as value, x (x)}<td class="cell" style:--share={value / highest}>
            {number(value)}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</Table>

<style>
  tr {
    border: 0;
    font-size: 0.875rem;
  }
  thead th,
  .cell {
    padding: 0.55rem 0.4rem;
    text-align: center;
  }
  .cell {
    background: rgb(32 150 138 / calc(0.06 + 0.48 * var(--share)));
    border: 3px solid var(--surface);
    border-radius: 0.55rem;
    font-variant-numeric: tabular-nums;
  }
</style>
