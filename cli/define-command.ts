import { Command, InvalidArgumentError } from 'commander';

/** A command with what all of them have: `--json`, and examples in its help. */
export function defineCommand(name: string, summary: string, examples: string[]): Command {
  return new Command(name)
    .description(summary)
    .option('--json', 'print the report as JSON')
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  hamzaban ${example}`).join('\n')}`);
}

/** An option parser for whole numbers in a range. */
export function wholeNumber(
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): (value: string) => number {
  return (value) => {
    const number = /^\d+$/.test(value) ? Number(value) : NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}
