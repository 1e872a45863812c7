import { execFileSync } from 'node:child_process';

import { chromium } from 'playwright-core';

export const devices = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/** The Chromium on PATH, with software WebGL and none of its own traffic. */
export function launchBrowser(args = []) {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // With no GPU, a canvas is quicker without a pretended one.
      '--disable-accelerated-2d-canvas',
      '--disable-gpu-compositing',
      ...args,
    ],
  });
}
