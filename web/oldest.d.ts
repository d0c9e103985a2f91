// What the page uses where a browser has it. Each is optional here, so its use must be guarded.

interface Navigator {
  userActivation?: { hasBeenActive: boolean };
  locks?: { request<T>(name: string, work: () => Promise<T>): Promise<T> };
  wakeLock?: { request(type: "screen"): Promise<WakeLockSentinel> };
}

interface WakeLockSentinel {
  release(): Promise<void>;
}

interface HTMLDialogElement {
  showModal?(): void;
  close?(): void;
}

interface HTMLElement {
  showPopover?(): void;
  popover?: string | null;
}
