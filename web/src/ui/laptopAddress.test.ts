import { expect, test } from "vitest";
import { certificateHint } from "./laptopAddress";

test("guests are told of a warning only where no certificate can be a trusted one", () => {
  for (const host of ["192.168.1.5:8080", "[fd00::5]", "laptop", "laptop.local", "laptop.lan"]) {
    expect(certificateHint(`https://${host}/play/`), host).toContain("certificate");
  }
  for (const url of ["http://192.168.1.5:8080/play/", "https://club.example.org/", "https://lan.example.org/"]) {
    expect(certificateHint(url), url).toBeUndefined();
  }
});
