import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import all from "../../vitest.config.ts";

/** A run stops at its first failure, so the file that killed the last mutant goes first, and then the quickest. */
class LikeliestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const cost = ({ moduleId }: TestSpecification): number => {
      const last = this.ctx.cache.getFileTestResults(`:${moduleId.slice(this.ctx.config.root.length + 1)}`);
      return last?.failed ? -1 : (last?.duration ?? 0);
    };
    return files.toSorted((a, b) => cost(a) - cost(b));
  }
}

export default defineConfig({
  ...all,
  test: {
    ...all.test,
    include: ["packages/{engine,clock}/src/*.test.ts"],
    // These play hundreds of rounds or hours, for every mutant that lives. Leaving them out can only lower the score.
    exclude: ["**/properties.test.ts", "**/simulation.test.ts"],
    isolate: false,
    sequence: { sequencer: LikeliestFirst },
  },
});
