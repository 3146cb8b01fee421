/** Bad input, such as a `HuntboxError` from Python. Its message is meant for the visitor. */
export class Refusal extends Error {}
