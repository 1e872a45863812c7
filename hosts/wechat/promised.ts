interface Callbacks<R> {
  success: (result: R) => void;
  fail: (error: unknown) => void;
  complete: () => void;
}

/** Most of `wx` answers only through callbacks: `promised((done) => wx.login({ ...done }))`. */
export const promised = <R>(call: (callbacks: Callbacks<R>) => unknown) =>
  new Promise<R>((success, fail) => void call({ success, fail, complete: () => undefined }));
