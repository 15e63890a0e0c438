export const LIMITS = {
  /** Of a PDF, or of one page image. */
  fileBytes: 300 * 2 ** 20,
  pages: 3000,
  /** A page past any of the limits below fails alone. */
  pageWords: 10_000,
  pageSeconds: 120,
  pageBytes: 1500 * 2 ** 20,
  /** Of one scan, inside a PDF or not: A3 at 600 dpi fits. */
  imagePixels: 75e6,
};
