import { expect, type Locator, type Page } from '@playwright/test';

export const SIZES = [
  { width: 390, height: 720 },
  { width: 740, height: 340 },
  { width: 1024, height: 768 },
];

/** Runs in the page. The words of each element that is not whole in the window and uncovered. */
const outOfView = (elements: Element[]) =>
  elements
    .filter((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [y + 3, y + height - 3].some(
        (y) => !element.contains(document.elementFromPoint(x + width / 2, y)),
      );
    })
    .map((element) => element.ariaLabel ?? element.textContent);

/** With SCREENSHOTS set to a folder, this also leaves a picture of each size there. */
export async function expectInView(page: Page, name: string, ...asked: Locator[]): Promise<void> {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const answers of asked) {
      await expect(answers.first()).toBeVisible();
      await expect
        .configure({ soft: true, timeout: 3000 })
        .poll(() => answers.evaluateAll(outOfView), `${name} at ${size.width}`)
        .toEqual([]);
    }
    const folder = process.env['SCREENSHOTS'];
    if (folder)
      await page
        .waitForTimeout(800)
        .then(() => page.screenshot({ path: `${folder}/${name}-${size.width}.png` }));
  }
}
