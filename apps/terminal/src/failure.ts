/** Something that the user can put right. Its message is shown without a stack. */
export class Failure extends Error {
  override readonly name = "Failure";
}
