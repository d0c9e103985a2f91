// Safari before 15.4 lacks it.
if (!("at" in Array.prototype)) {
  Object.defineProperty(Array.prototype, "at", {
    writable: true,
    value(this: unknown[], index: number) {
      return this[index < 0 ? this.length + index : index];
    },
  });
}

export {};
