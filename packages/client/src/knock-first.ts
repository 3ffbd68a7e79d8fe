import type { Connect, Socket } from "./reconnecting-socket";

/**
 * After a socket that never opened, tries no other until `url` answers. Browsers hold back each new socket for longer
 * the more have failed, by many seconds after an outage, and put no such brake on a request.
 */
export function knockingFirst(url: string, connect: Connect): Connect {
  let hasFailed = false;
  return (listener) => {
    const open = (): Socket => {
      hasFailed = true;
      const opened = (): void => {
        hasFailed = false;
        listener.opened();
      };
      return connect({ ...listener, opened });
    };
    if (!hasFailed) return open();

    let socket: Socket | null = null;
    const knock = new AbortController();
    // A proxy answers for a server that is down with 502 or the like. Any other answer is worth a socket.
    void fetch(url, { signal: knock.signal })
      .then(
        ({ status }) => status < 500,
        () => false,
      )
      .then((isUp) => {
        if (isUp && !knock.signal.aborted) socket = open();
        else listener.closed();
      });
    return {
      send: (frame) => socket?.send(frame),
      close: () => (socket ? socket.close() : knock.abort()),
    };
  };
}
