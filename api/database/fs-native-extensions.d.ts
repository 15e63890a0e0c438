// Pinned: from 1.6 its addon crashes Node 20.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, unless another descriptor holds one. */
  export function tryLock(descriptor: number): boolean;
}
