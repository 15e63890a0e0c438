<script lang="ts"></script>

<span aria-hidden="true"></span>

<style>
  span {
    animation: turn 0.8s linear infinite;
    block-size: 1.1em;
    border: 2px solid;
    border-inline-end-color: transparent;
    border-radius: 50%;
    display: inline-block;
    flex: none;
    inline-size: 1.1em;
  }
  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
</style>
