/** Whether an address names this machine alone, so that no other device can follow it. */
export const isLoopback = (url: string) =>
  /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(url, location.href).hostname);
