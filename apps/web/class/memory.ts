// Left to the browser's collector, each worker would hold three times the memory that it needs.

const MESSAGES_BETWEEN_COLLECTIONS = 4096;
const WEIGHT_THAT_STARTS_A_COLLECTION = 2 ** 26;
let messages = 0;

/** At once, by posting it where nobody listens. */
export function free(buffer: ArrayBuffer): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(buffer, [buffer]);
}

/** A message leaves garbage that the collector does not weigh. It does weigh a buffer, which takes
 * no real memory until it is written. */
export function countMessage(): void {
  if (++messages % MESSAGES_BETWEEN_COLLECTIONS === 0) {
    Reflect.construct(ArrayBuffer, [WEIGHT_THAT_STARTS_A_COLLECTION]);
  }
}
