// Saves a picture of every screen in target/screenshots. Arguments such as `small dark` narrow it down.

import { join } from "node:path";
import { launchChromium } from "./support/browsers.js";
import { serveSite } from "./support/hosts.js";
import { Phone } from "./support/phone.js";
import { ROOT } from "./support/program.js";
import { SIZES, enlargeText, follow, walks } from "./support/tour.js";

const VIEWS = { ...SIZES, enlarged: SIZES.phone };
const ENLARGED_PIXELS = 24;

function wanted(names) {
  const given = names.filter((name) => process.argv.includes(name));
  return given.length > 0 ? given : names;
}

const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
try {
  const allWalks = walks();
  for (const size of wanted(Object.keys(VIEWS))) {
    for (const colorScheme of wanted(["light", "dark"])) {
      for (const walk of allWalks) {
        const deviceScaleFactor = size === "phone" ? 2 : 1;
        const phone = await Phone.open(browser, site.url, {
          viewport: VIEWS[size],
          colorScheme,
          deviceScaleFactor,
        });
        if (size === "enlarged") await enlargeText(phone, ENLARGED_PIXELS);
        const folder = join(ROOT, "target/screenshots", `${size}-${colorScheme}`);
        await follow(phone, walk, (name) => phone.page.screenshot({ path: join(folder, `${name}.png`) }));
        await phone.close();
      }
    }
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
