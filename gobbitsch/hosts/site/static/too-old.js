// Any browser must understand this file, so it uses nothing new.

function isNewEnough() {
  // A module with one function, whose only local variable is a vector
  // biome-ignore format: bytes
  var vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
  try {
    return (
      WebAssembly.validate(new Uint8Array(vectors)) &&
      "Tag" in WebAssembly &&
      "DecompressionStream" in window &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("container-type", "inline-size")
    );
  } catch (_error) {
    return false;
  }
}

document.documentElement.className = isNewEnough() ? "" : "gob-too-old";
if (location.protocol === "file:") document.documentElement.className = "gob-no-host";
