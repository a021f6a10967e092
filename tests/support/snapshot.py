"""Scripts for the web app's page that look at its stored snapshot, keep it and put it back."""

STORED = """const cache = await caches.open(`companion ${document.baseURI}`);
  const [key] = (await cache.keys()).filter(({ url }) => url.includes("/snapshot?"));"""
KEEP = f"""async () => {{ {STORED}
  const good = await caches.open("test");
  await good.put(key, await cache.match(key));
}}"""
PUT_BACK = """async (damaged) => {
  const good = await caches.open("test");
  const [key] = await good.keys();
  const bytes = new Uint8Array(await (await good.match(key)).arrayBuffer());
  if (damaged) bytes[bytes.length - 1_000_001] ^= 1;
  await (await caches.open(`companion ${document.baseURI}`)).put(key, new Response(bytes));
  localStorage.clear();
}"""
HOLDS = f"""async (text) => {{ {STORED}
  const bytes = await (await cache.match(key)).arrayBuffer();
  return new TextDecoder("latin1").decode(bytes).includes(text);
}}"""
IS_STORED = f"async () => {{ {STORED} return Boolean(key); }}"
